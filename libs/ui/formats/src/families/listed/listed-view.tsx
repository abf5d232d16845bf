import type { Tournament } from '@scorebook/contracts';
import { BoardList, usePlayerSearch } from '@scorebook/ui-fixtures';
import { Card, Muted, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from './messages';

/** A spreadsheet's games, under the rounds that it gives. It says nothing of who was absent. */
export function ListedView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('rounds');
  const own = useText('listed');
  const search = usePlayerSearch(tournament);
  const games = tournament.fixtures.filter((fixture) => fixture.section === 'main' && search.fits(fixture));
  // Games without a round's number, such as a final, come last.
  const rounds = [...new Set(games.map(({ round }) => round))].sort((a, b) => (a || Infinity) - (b || Infinity));
  return (
    <Stack>
      {search.box}
      {rounds.map((round) => (
        <Card
          key={round}
          flush
          title={round > 0 ? t('round', { round }) : own('unnumbered', { rounds: tournament.published })}
        >
          <BoardList tournament={tournament} fixtures={games.filter((fixture) => fixture.round === round)} />
        </Card>
      ))}
      {games.length === 0 && <Muted>{t('notFound')}</Muted>}
    </Stack>
  );
}
