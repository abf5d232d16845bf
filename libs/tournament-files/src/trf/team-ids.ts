import type { TrfTournament } from '@scorebook/competition';
import { teamId, type TournamentState } from '@scorebook/domain';
import { derivedId } from '@scorebook/ledger';
import type { IdOf } from './source';

/** A team file with its teams in the place of players, for all that treats the two alike. Any other file stays as it is. */
export function ofEntrants(trf: TrfTournament): TrfTournament {
  const { teams, ...others } = trf;
  return teams ? { ...others, table: teams.table, players: teams.list.map(({ id, name }) => ({ id, name })) } : trf;
}

/** From a file's team numbers to ids. A stored team is the one that has most of the file's squad, since numbers may change. */
export function teamIdsIn(
  { id, squads = {} }: Pick<TournamentState, 'id' | 'squads'>,
  { teams }: TrfTournament,
  idOf: IdOf,
): IdOf {
  const free = new Map(Object.entries(squads));
  const ids = new Map(
    teams?.list.map(({ id: number, squad }) => {
      const players = new Set(squad.map(idOf));
      const own = teamId(derivedId(`${id}/team/${number}/${[...players].join()}`));
      const shared = [...free].map(([team, stored]) => ({
        team,
        count: team === own ? Infinity : stored.players.filter((player) => players.has(player)).length,
      }));
      const [{ team = own } = {}] = shared.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count);
      free.delete(team);
      return [number, team];
    }),
  );
  return (number) => ids.get(String(number)) ?? '';
}
