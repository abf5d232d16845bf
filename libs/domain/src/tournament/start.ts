import {
  bakuAcceleration,
  consolationBracket,
  doubleEliminationBracket,
  knockoutBracket,
  roundRobinPlan,
  toTenths,
  type PlannedFixture,
} from '@scorebook/competition';
import { drawLot } from '@scorebook/ledger';
import type { TournamentDecision } from './decision';
import { scoringOf, type Format, type TournamentRules } from './rules';
import { entryOf } from './state';

export const DRAW_RULES_VERSION = 1;

const PLANS: Readonly<Record<Format, (order: readonly string[], rules: TournamentRules) => PlannedFixture[]>> = {
  knockout: knockoutBracket,
  'double-elimination': doubleEliminationBracket,
  consolation: consolationBracket,
  listed: () => [],
  'round-robin': (order, { cycles }) => roundRobinPlan(order, cycles),
  swiss: () => [],
  lives: () => [],
};

/** Gives the club's ratings to the entrants who have none yet. */
export function takeRatings(decision: TournamentDecision, ratings: ReadonlyMap<string, number>): TournamentDecision {
  const taken = [...ratings].filter(([player]) => entryOf(decision.state, player)?.rating === null);
  return taken.length === 0
    ? decision
    : decision.record({ type: 'tournament.ratings-taken', data: { ratings: Object.fromEntries(taken) } });
}

/** Fixes the order of the players, the first colour and every fixture that can be planned. It does nothing a second time. */
export function makeDraw(decision: TournamentDecision): TournamentDecision {
  const { status, draw, players, format, rules } = decision.state;
  if (status !== 'draft') return decision;
  const lot = draw === 'lot' ? decision.seed : null;
  const ratingOf = (player: string): number => (draw === 'rating' && entryOf(decision.state, player)?.rating) || 0;
  const order = lot === null ? players.toSorted((a, b) => ratingOf(b) - ratingOf(a)) : drawLot(lot, players);
  const [initialColour = 'white'] = drawLot(`${decision.seed} colour`, ['white', 'black'] as const);
  const acceleration = (rules.accelerated ? bakuAcceleration(order, rules.rounds, scoringOf(rules)) : []).map(
    ({ points, ...group }) => ({ ...group, tenths: toTenths(points) }),
  );
  return decision.record({
    type: 'tournament.drawn',
    data: {
      rulesVersion: DRAW_RULES_VERSION,
      lot,
      order,
      fixtures: PLANS[format](order, rules),
      initialColour,
      acceleration,
    },
  });
}
