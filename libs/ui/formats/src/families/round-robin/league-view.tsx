import type { Fixture, Tournament } from '@scorebook/contracts';
import { BoardList, Legend, useIsOwn, usePlayerSearch } from '@scorebook/ui-fixtures';
import { Card, Muted, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from './messages';

const GROUPS = ['own', 'overdue', 'due', 'played', 'cancelled'] as const;

/** A league is played in any order, so its fixtures are grouped by what is left to do and not by round. */
export function LeagueView({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText('roundRobin');
  const rounds = useText('rounds');
  const isOwn = useIsOwn(tournament);
  const search = usePlayerSearch(tournament);
  const found = tournament.fixtures.filter((each) => each.section === 'main' && !each.bye && search.fits(each));

  function groupOf({ status, cancelled, overdue, players }: Fixture): (typeof GROUPS)[number] {
    if (status === 'done') return cancelled ? 'cancelled' : 'played';
    if (isOwn({ players })) return 'own';
    return overdue ? 'overdue' : 'due';
  }

  return (
    <Stack>
      {search.box}
      {found.length === 0 && <Muted>{rounds('notFound')}</Muted>}
      {GROUPS.map((group) => {
        const fixtures = found.filter((fixture) => groupOf(fixture) === group);
        return (
          fixtures.length > 0 && (
            <Card key={group} flush title={t(`league.fixtures.${group}`, { count: fixtures.length })}>
              <BoardList tournament={tournament} fixtures={fixtures} />
            </Card>
          )
        );
      })}
      <Legend />
    </Stack>
  );
}
