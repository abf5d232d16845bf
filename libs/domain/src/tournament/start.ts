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
import type { Proceedings } from './proceedings';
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
export function takeRatings(acts: Proceedings, ratings: ReadonlyMap<string, number>): Proceedings {
  const taken = [...ratings].filter(([player]) => entryOf(acts.state, player)?.rating === null);
  return taken.length === 0
    ? acts
    : acts.record({ type: 'tournament.ratings-taken', data: { ratings: Object.fromEntries(taken) } });
}

/** Fixes the order of the players, the first colour and every fixture that can be planned. It does nothing a second time. */
export function makeDraw(acts: Proceedings): Proceedings {
  const { status, draw, players, format, rules } = acts.state;
  if (status !== 'draft') return acts;
  const lot = draw === 'lot' ? acts.seed : null;
  const ratingOf = (player: string): number => (draw === 'rating' && entryOf(acts.state, player)?.rating) || 0;
  const order = lot === null ? players.toSorted((a, b) => ratingOf(b) - ratingOf(a)) : drawLot(lot, players);
  const [initialColour = 'white'] = drawLot(`${acts.seed} colour`, ['white', 'black'] as const);
  const acceleration = (rules.accelerated ? bakuAcceleration(order, rules.rounds, scoringOf(rules)) : []).map(
    ({ points, ...group }) => ({ ...group, tenths: toTenths(points) }),
  );
  return acts.record({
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
