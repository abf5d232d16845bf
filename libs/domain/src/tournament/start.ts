import type { Plan } from '@scorebook/formats-core';
import { drawLot } from '@scorebook/ledger';
import type { TournamentDecision } from './decision';
import { personsOf, ratingOf } from './entrants';
import type { Drawn } from './events';
import { formatOf } from './stages';
import { entryOf, type TournamentState } from './state';

/** Of all that decides who meets whom. Raise it with any change that could give another draw or pairing. */
export const PAIRING_RULES_VERSION = 2;

/** What the club's ratings, which are by person, give to the entrants who have none yet. */
export function ratingsToTake(
  state: TournamentState,
  ratings: ReadonlyMap<string, number>,
): (readonly [string, number])[] {
  const ofSquads = state.squads ? [...ratings].filter(([person]) => state.ratings[person] === undefined) : [];
  const known = state.squads ? new Map([...ofSquads, ...Object.entries(state.ratings)]) : ratings;
  const ofEntrants = state.players.flatMap((entrant) => {
    // A team goes by the players of its usual boards.
    const usual = state.squads?.[entrant]?.players.slice(0, state.rules.teams?.colours.length);
    const rating = ratingOf(usual ?? personsOf(state, entrant), known);
    return rating !== null && entryOf(state, entrant)?.rating === null ? [[entrant, rating] as const] : [];
  });
  return [...ofSquads, ...ofEntrants];
}

export function takeRatings(decision: TournamentDecision, ratings: ReadonlyMap<string, number>): TournamentDecision {
  const taken = ratingsToTake(decision.state, ratings);
  return taken.length === 0
    ? decision
    : decision.record({ type: 'tournament.ratings-taken', data: { ratings: Object.fromEntries(taken) } });
}

/** The format's plan for the entrants in this order. It has the seed as its `planLot` if a lot went into it. */
export function planOf(
  state: TournamentState,
  order: readonly string[],
  seed: string,
): Plan & { readonly planLot?: string } {
  const drawn: string[] = [];
  const plan = formatOf(state, 0).plan({
    entrants: order,
    rules: state.rules,
    lot(name, items) {
      drawn.push(name);
      return drawLot(`${seed} ${name}`, items);
    },
  });
  return drawn.length > 0 ? { ...plan, planLot: seed } : plan;
}

/** `amongEquals` is the order of those whose ratings are equal. */
export function drawOf(state: TournamentState, seed: string, amongEquals: readonly string[]): Drawn {
  const { draw, players } = state;
  const lot = draw === 'lot' ? seed : null;
  const seedOf = (player: string): number => (draw === 'rating' && entryOf(state, player)?.rating) || 0;
  const places = new Map(draw === 'rating' ? amongEquals.map((player, place) => [player, place]) : []);
  const placeOf = (player: string): number => places.get(player) ?? places.size;
  const byRating = (a: string, b: string): number => seedOf(b) - seedOf(a) || placeOf(a) - placeOf(b);
  // The hat is filled in the order of the ids, so that nobody can steer a lot by the order of the list.
  const order = lot === null ? players.toSorted(byRating) : drawLot(lot, players.toSorted());
  const [initialColour = 'white'] = drawLot(`${seed} colour`, ['white', 'black'] as const);
  const { acceleration = [], ...plan } = planOf(state, order, seed);
  return { rulesVersion: PAIRING_RULES_VERSION, seed, lot, order, ...plan, initialColour, acceleration };
}

/** Fixes the order of the players, the first colour and every fixture that can be planned. It does nothing a second time. */
export function makeDraw(decision: TournamentDecision, amongEquals: readonly string[] = []): TournamentDecision {
  if (decision.state.status !== 'draft') return decision;
  const { lot, nextLot } = decision.lot('draw');
  return decision.record({ type: 'tournament.drawn', data: { ...drawOf(decision.state, lot, amongEquals), nextLot } });
}
