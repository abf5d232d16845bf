import { isLoss, type Colour, type Crosstable, type RoundEntry } from '@scorebook/competition';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { recordedGame } from '../game-choice';
import { inPoints } from '../match/points';
import { fitsRounds } from './listed';
import { scoringOf } from './rules';
import { byesOf, countedResult, entryOf, hasLeft, playersOf, type FixtureState, type TournamentState } from './state';

export interface TableScope {
  /** By default, all that are published. */
  readonly throughRound?: number;
  /** Go by the corrections that are for the rating report alone, and keep every player. */
  readonly forRating?: boolean;
}

/** Who has left a round robin before playing half of their games. Those games stay on record but leave the standings. */
export function annulledPlayers(state: TournamentState): Set<string> {
  if (state.format !== 'round-robin') return new Set();
  const games = (state.players.length - 1) * state.rules.cycles;
  const played = (player: string): number =>
    state.fixtures.filter(
      (fixture) =>
        fixture.section === 'main' && fixture.seated?.includes(player) && countedResult(fixture)?.type === 'played',
    ).length;
  return new Set(state.players.filter((player) => hasLeft(state, player) && 2 * played(player) < games));
}

function entryFrom(state: TournamentState, fixture: FixtureState, seat: Seat, forRating: boolean): RoundEntry | null {
  const players = playersOf(state, fixture);
  const [own, opponent] = [players[seat], players[otherSeat(seat)]];
  if (fixture.passed === 'cancelled') return null;
  if (opponent === null) return { type: 'bye', bye: 'pairing' };
  const result = forRating ? fixture.results.at(-1) : countedResult(fixture);
  const colour: Colour = (seat === 0) === !result?.reversed ? 'white' : 'black';
  if (!result) return { type: 'game', opponent, colour, outcome: null };

  const outcome = result.winner === opponent || result.type === 'double-forfeit' ? 'loss' : 'win';
  if (result.type !== 'played') return { type: 'forfeit', opponent, colour, outcome };
  const points = result.score && inPoints(recordedGame(state.kind), result.score);
  return {
    type: 'game',
    opponent,
    colour,
    outcome: result.winner !== null ? outcome : result.losers?.includes(own ?? '') ? 'loss' : 'draw',
    ...(result.unrated && { unrated: true }),
    ...(points && { score: [points[seat], points[otherSeat(seat)]] }),
  };
}

/** Where a list's games do not fit into rounds, each player's stand one after the other. A list holds no colours. */
function listedTable(state: TournamentState, throughRound: number, forRating: boolean): Crosstable {
  const inRounds = fitsRounds(state);
  const rows = new Map(state.players.map((id) => [id, [] as (RoundEntry | null)[]]));
  for (const fixture of state.fixtures.toSorted((a, b) => a.round - b.round)) {
    if (fixture.section !== 'main' || (fixture.round || state.published) > throughRound) continue;
    for (const seat of SEATS) {
      const [row = [], entry] = [rows.get(fixture.seated?.[seat] ?? ''), entryFrom(state, fixture, seat, forRating)];
      if (entry && entry.type !== 'bye') row[inRounds ? fixture.round - 1 : row.length] = { ...entry, colour: null };
    }
  }
  for (const [id, row] of rows) {
    for (const [round, bye] of Object.entries(entryOf(state, id)?.byes ?? {})) {
      const at = Number(round) - 1;
      if (at < throughRound) row[inRounds ? at : row.length] ??= { type: 'bye', bye };
    }
  }
  const length = Math.max(0, ...[...rows.values()].map((row) => row.length));
  const players = [...rows].map(([id, row]) => ({
    id,
    rating: entryOf(state, id)?.rating ?? null,
    rounds: Array.from({ length }, (_, index) => row[index] ?? null),
  }));
  return { system: 'round-robin', players, scoring: scoringOf(state.rules), plannedRounds: length };
}

/** Of a tournament that is played in rounds. */
export function crosstableOf(
  state: TournamentState,
  { throughRound = state.published, forRating = false }: TableScope = {},
): Crosstable {
  if (state.format === 'listed') return listedTable(state, throughRound, forRating);
  const roundRobin = state.format === 'round-robin';
  const annulled = forRating ? new Set() : annulledPlayers(state);
  const players = state.players
    .filter((id) => !annulled.has(id))
    .map((id) => {
      const entry = entryOf(state, id);
      const byes = entry && byesOf(entry);
      const unpaired = (_: unknown, index: number): RoundEntry | null =>
        roundRobin ? null : { type: 'bye', bye: byes?.[index + 1] ?? 'zero' };
      return { id, rating: entry?.rating ?? null, rounds: Array.from({ length: throughRound }, unpaired) };
    });

  const roundsById = new Map(players.map(({ id, rounds }) => [id, rounds]));
  for (const fixture of state.fixtures) {
    const seated = playersOf(state, fixture);
    if (fixture.section !== 'main' || fixture.round > throughRound || seated.some((player) => annulled.has(player)))
      continue;
    for (const seat of SEATS)
      roundsById.get(seated[seat] ?? '')?.splice(fixture.round - 1, 1, entryFrom(state, fixture, seat, forRating));
  }
  return {
    system: roundRobin ? 'round-robin' : 'swiss',
    players,
    scoring: scoringOf(state.rules),
    plannedRounds: state.rules.rounds,
  };
}

/** With lives: the round in which each player who has no life left lost the last one. */
export function eliminationRounds({ format, rules }: TournamentState, table: Crosstable): Map<string, number> {
  const lastLoss = (rounds: readonly (RoundEntry | null)[]): number | undefined =>
    rounds.flatMap((entry, index) => (isLoss(entry) ? index + 1 : []))[rules.lives - 1];
  const found = format === 'lives' ? table.players.map(({ id, rounds }) => [id, lastLoss(rounds)] as const) : [];
  return new Map(found.flatMap(([id, round]) => (round === undefined ? [] : [[id, round] as const])));
}
