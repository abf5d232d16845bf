import type { GroupTable, Tournament } from '@scorebook/contracts';
import { useStandings } from '@scorebook/ui-api';
import { RankedTable, useEntrants, useFixtureText, useTableNotes } from '@scorebook/ui-fixtures';
import { Muted, Stack } from '@scorebook/ui-kit';
import { Loaded } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import type { TournamentProps } from '../../core/format-ui';
import { useText } from './messages';
import styles from './groups.module.css';

/** Each group's table, with its games underneath. */
export function GroupsView({ tournament }: TournamentProps): ReactNode {
  return <GroupTables tournament={tournament} withGames />;
}

export function GroupTables({ tournament, withGames }: TournamentProps & { withGames?: boolean }): ReactNode {
  const t = useText('standings');
  const tally = useText('tally');
  const text = useFixtureText(tournament);
  const notesOn = useTableNotes();
  return (
    <Loaded query={useStandings(tournament.id)}>
      {(standings) => (
        <Stack>
          <div className={styles.groups}>
            {standings.groups?.map((table) => (
              <RankedTable
                key={table.group}
                tournament={tournament}
                label={text.group(table.group)}
                table={table}
                first={{ heading: tally('rank'), cell: (row) => row.rank }}
                columns={[
                  { heading: tally('played'), cell: ({ won, drawn, lost }) => won + drawn + lost },
                  { heading: t('points'), cell: (row) => <b>{text.points(row.points)}</b> },
                ]}
              >
                {withGames && <Games tournament={tournament} table={table} />}
              </RankedTable>
            ))}
          </div>
          {notesOn(standings).map((note) => (
            <Muted key={note}>{note}</Muted>
          ))}
        </Stack>
      )}
    </Loaded>
  );
}

function Games({ tournament, table }: { tournament: Tournament; table: GroupTable }): ReactNode {
  const t = useText('groupsKnockout');
  const pairings = useText('pairings');
  const text = useFixtureText(tournament);
  const entrants = useEntrants(tournament);
  const games = tournament.fixtures
    .filter(({ group, players }) => group === table.group && !players.includes(null))
    .sort((a, b) => Number(a.section === 'play-off') - Number(b.section === 'play-off') || a.round - b.round);
  return (
    <ol className={styles.games} aria-label={t('games', { group: table.group })}>
      {games.map((game) => {
        const [first, second] = game.players.map((player) => (
          <span key={player} data-won={player === game.winner || undefined}>
            {player && entrants.name(player)}
          </span>
        ));
        return (
          <li key={game.id} data-status={game.status}>
            <small>{game.section === 'main' ? t('round', { round: game.round }) : text.section(game.section)}</small>
            {first}
            <b>{text.result(game) ?? pairings('versus')}</b>
            {second}
          </li>
        );
      })}
    </ol>
  );
}
