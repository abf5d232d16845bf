import type { PlayerResults } from '@scorebook/contracts';
import { usePerson } from '@scorebook/ui-api';
import { GAME_UIS } from '@scorebook/ui-boards';
import { Card, Columns, Segmented, Stack } from '@scorebook/ui-kit';
import { Loaded, Page, playerUrl } from '@scorebook/ui-page';
import { PlayerLink } from '@scorebook/ui-people';
import { useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { usePlayerResults } from './api';
import { FiguresCards } from './figures-card';
import { MatchesCard } from './matches-card';
import { useText } from './messages';
import { ResultsCard } from './results-card';
import styles from './player.module.css';

/** Wins, with a half for each draw. */
function scoreText({ total: { won, drawn, lost } }: PlayerResults): string {
  const points = (wins: number): string =>
    `${Math.floor(wins + drawn / 2) || (drawn % 2 ? '' : 0)}${drawn % 2 ? '½' : ''}`;
  return `${points(won)}–${points(lost)}`;
}

export function HeadToHead({ id, opponent, kind }: { id: string; opponent: string; kind?: string }): ReactNode {
  const t = useText('player');
  const game = useGameText();
  const other = usePerson(opponent);
  const query = usePlayerResults(id, { kind, opponent });
  return (
    <Page title={t('headToHead')}>
      <Segmented
        label={useText('common')('game')}
        value={kind ?? ''}
        options={[
          { value: '', label: t('allGames') },
          ...GAME_UIS.map((ui) => ({ value: ui.kind, label: game.name(ui.kind) })),
        ]}
        onChange={(chosen) =>
          history.replaceState(null, '', playerUrl(id, { against: opponent, kind: chosen || undefined }))
        }
      />
      <Loaded query={query}>
        {(results) => (
          <>
            <Card>
              <div className={styles.versus}>
                <PlayerLink person={results.player} />
                <b>{scoreText(results)}</b>
                <Loaded query={other}>{(person) => <PlayerLink person={person} />}</Loaded>
              </div>
            </Card>
            <Columns>
              <MatchesCard filter={{ player: results.player.id, opponent, kind }} />
              <Stack gap="l">
                {results.form.length > 0 && <ResultsCard results={results} />}
                <FiguresCards figures={results.figures} />
              </Stack>
            </Columns>
          </>
        )}
      </Loaded>
    </Page>
  );
}
