import type { Colour, Crosstable, RoundEntry, TeamPoints } from '@scorebook/competition';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { scoringOf, teamTermsOf } from './rules';
import type { Stage, StageEntry, StageFixture } from './stage';

/** A fixture as one of its sides sees it. */
export function roundEntryOf(
  { scoreScale }: Stage,
  { players, passed, result }: StageFixture,
  seat: Seat,
): RoundEntry | null {
  const [own, opponent] = [players[seat], players[otherSeat(seat)]];
  if (passed === 'cancelled') return null;
  if (opponent === null) return { type: 'bye', bye: 'pairing' };
  const colour: Colour = (seat === 0) === !result?.reversed ? 'white' : 'black';
  if (!result) return { type: 'game', opponent, colour, outcome: null };

  const outcome = result.winner === opponent || result.type === 'double-forfeit' ? 'loss' : 'win';
  const boards = result.boards && { boards: result.boards.map((tenths) => tenths[seat] / 10) };
  if (result.type !== 'played') return { type: 'forfeit', opponent, colour, outcome, ...boards };
  const { score } = result;
  return {
    type: 'game',
    opponent,
    colour,
    outcome: result.winner !== null ? outcome : result.losers?.includes(own ?? '') ? 'loss' : 'draw',
    ...boards,
    ...(result.unrated && { unrated: true }),
    ...(score && { score: [score[seat] / scoreScale, score[otherSeat(seat)] / scoreScale] }),
  };
}

interface TableOptions {
  readonly system: Crosstable['system'];
  /** An entrant's rounds before any fixture is filled in. */
  readonly unpaired: (entrant: string) => (RoundEntry | null)[];
  /** Neither these entrants nor their games are in the table. */
  readonly without?: ReadonlySet<string | null>;
}

export function penaltyOf(entry: StageEntry | undefined): TeamPoints {
  const standing = entry?.penalties?.filter(({ withdrawn }) => !withdrawn) ?? [];
  const total = (score: 'matchTenths' | 'gameTenths'): number =>
    standing.reduce((sum, each) => sum + each[score], 0) / 10;
  return { matchPoints: total('matchTenths'), gamePoints: total('gameTenths') };
}

/** Of a stage in which nobody has two games in one round. */
export function tableByRounds(stage: Stage, { system, unpaired, without = new Set() }: TableOptions): Crosstable {
  const players = stage.entrants
    .filter((id) => !without.has(id))
    .map((id) => ({ id, rating: stage.entryOf(id)?.rating ?? null, rounds: unpaired(id) }));
  const roundsById = new Map<string | null, (RoundEntry | null)[]>(players.map(({ id, rounds }) => [id, rounds]));
  for (const fixture of stage.fixtures) {
    const { section, round, players: sides } = fixture;
    if (section !== 'main' || round > stage.throughRound || sides.some((player) => without.has(player))) continue;
    for (const seat of SEATS) {
      const rounds = roundsById.get(sides[seat]);
      if (rounds) rounds[round - 1] = roundEntryOf(stage, fixture, seat);
    }
  }
  const table = { system, players, scoring: scoringOf(stage.rules), plannedRounds: stage.rules.rounds };
  const teams = teamTermsOf(stage.rules);
  return teams
    ? { ...table, teams, players: players.map((team) => ({ ...team, penalty: penaltyOf(stage.entryOf(team.id)) })) }
    : table;
}
