import {
  addToList,
  enterLate,
  entryOf,
  ratingOf,
  type Squad,
  type TournamentDecision,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import { LIMITS, ok, SEATS, type Refused, type Result } from '@scorebook/games-core';
import { refuse } from './refusals';

export interface TeamEntry {
  readonly player: string;
  readonly squad: Squad;
  /** Of players who have none in the tournament yet. */
  readonly ratings: Readonly<Record<string, number>>;
}

export function squadFault({ players }: Squad): Refused | null {
  const repeat = players.findIndex((player, place) => players.indexOf(player) < place);
  if (repeat < 0) return null;
  return refuse('twice-in-squad', { place: repeat + 1, earlier: players.indexOf(players[repeat] ?? '') + 1 });
}

export function squadOf(state: TournamentState, team: string): Result<Squad> {
  if (!state.squads) return refuse('not-a-team-event');
  const squad = entryOf(state, team) && state.squads[team];
  return squad ? ok(squad) : refuse('team-not-found');
}

function fieldedBy({ fixtures }: TournamentState, team: string): Set<string | null> {
  return new Set(
    fixtures.flatMap((fixture) =>
      SEATS.flatMap((seat) => (fixture.seated?.[seat] === team && fixture.team?.boards?.lineUps[seat]) || []),
    ),
  );
}

export function changeSquad(state: TournamentState, entry: TeamEntry): Result<TournamentEvent[]> {
  const earlier = squadOf(state, entry.player);
  if (!earlier.ok) return earlier;
  const fielded = fieldedBy(state, entry.player);
  const dropped = earlier.value.players.findIndex(
    (player) => fielded.has(player) && !entry.squad.players.includes(player),
  );
  if (dropped >= 0) return refuse('fielded-player-stays', { place: dropped + 1 });
  return squadFault(entry.squad) ?? ok([{ type: 'tournament.squad-set', data: entry }]);
}

/** After the start, wherever the format has room for a late entrant. */
export function enterTeam(decision: TournamentDecision, entry: TeamEntry): Result<TournamentEvent[]> {
  const [{ squads, players, rules, ratings, status }, { player, squad }] = [decision.state, entry];
  if (!squads) return refuse('not-a-team-event');
  if (players.length >= LIMITS.teams) return refuse('too-many-teams', { most: LIMITS.teams });
  const fault = squadFault(squad);
  if (fault) return fault;
  decision.record({ type: 'tournament.squad-set', data: entry });
  if (status === 'draft') {
    const listed = addToList(decision.state, player, true);
    return listed.ok ? ok(decision.record(...listed.value).events) : listed;
  }
  const known = new Map(Object.entries({ ...ratings, ...entry.ratings }));
  return enterLate(
    decision,
    { player, rating: ratingOf(squad.players.slice(0, rules.teams?.colours.length), known) },
    new Set(),
  );
}
