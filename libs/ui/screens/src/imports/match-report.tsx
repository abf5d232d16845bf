import type { ImportedMatch } from '@scorebook/contracts';
import { Badge, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { FindingList } from '../parts/finding-list';
import { Link, LinkButton } from '../parts/links';
import { Details } from '../parts/page';
import { replayUrl } from '../routes';
import { useGameText } from '../text/use-game-text';
import { useNames } from '../text/use-names';
import { useText } from '../text/use-text';
import styles from './report.module.css';

const TONES = { added: 'accent', duplicate: 'neutral', refused: 'danger' } as const;

/** A match that is `alone` in its file also says what became of each name. */
export function MatchReport({ match, alone }: { match: ImportedMatch; alone: boolean }): ReactNode {
  const t = useText('imports');
  const title = useText('match');
  const game = useGameText();
  const nameOf = useNames();
  const { matchId, problem, people, score, kind, games } = match;
  const status = match.status === 'refused' || match.status === 'added' ? match.status : 'duplicate';
  const only = games.length === 1 ? games[0] : undefined;

  return (
    <Stack gap="s">
      <div className={styles.summary}>
        <div className={styles.heading}>
          <h3>{people ? title('title', { first: nameOf(people[0]), second: nameOf(people[1]) }) : t('unreadMatch')}</h3>
          <Row>
            <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>
            {status === 'added' && only?.legal === false && <Badge tone="danger">{t('game.illegal')}</Badge>}
            {people && status !== 'refused' && (
              <Muted>
                <Details
                  items={[
                    game.variant(kind, match.variant),
                    !only && game.length(kind, match.length),
                    only && !only.result
                      ? t('game.unfinished')
                      : t('score', { first: game.score(kind, score[0]), second: game.score(kind, score[1]) }),
                  ]}
                />
              </Muted>
            )}
          </Row>
        </div>
        {matchId && (
          <LinkButton size="small" href={replayUrl(matchId)}>
            <Play />
            {t('replay')}
          </LinkButton>
        )}
      </div>
      {problem && <Notice tone="danger">{problem}</Notice>}
      {alone && status !== 'refused' && people && (
        <div>
          {people.map((person, seat) => (
            <Muted key={seat}>{t(person.member ? 'member' : 'guest', { name: nameOf(person) })}</Muted>
          ))}
        </div>
      )}
      {status === 'added' && only && <FindingList findings={only.findings} />}
      {status !== 'duplicate' && games.length > 1 && <GameReports match={match} />}
    </Stack>
  );
}

function GameReports({ match: { games, kind, matchId, people } }: { match: ImportedMatch }): ReactNode {
  const t = useText('imports');
  const game = useGameText();
  const nameOf = useNames();

  function resultOf({ result }: ImportedMatch['games'][number]): string {
    if (!result) return t('game.unfinished');
    if (result.winner === null || !people) return game.gameResult(kind, result);
    return t('game.won', { name: nameOf(people[result.winner]), result: game.gameResult(kind, result) });
  }

  return (
    <ol className={styles.games}>
      {games.map((each, index) => (
        <li key={each.game}>
          <div className={styles.game}>
            {matchId ? (
              <Link href={replayUrl(matchId, index + 1)}>{t('game.number', { number: index + 1 })}</Link>
            ) : (
              <b>{t('game.number', { number: index + 1 })}</b>
            )}
            <span>{resultOf(each)}</span>
            <Badge tone={each.legal ? 'accent' : 'danger'}>{t(each.legal ? 'game.legal' : 'game.illegal')}</Badge>
          </div>
          <FindingList findings={each.findings} />
        </li>
      ))}
    </ol>
  );
}
