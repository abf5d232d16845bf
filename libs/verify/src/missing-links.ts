import type { MissingLink } from './replay/dice-checker';
import type { Statements } from './statements';

const MOST_PLACES = 20;

/** Adds the events' numbers to the statement that counts the rolls made without a link. */
export function withMissingLinks({ proven, notProven }: Statements, missing: readonly MissingLink[]): Statements {
  const positions = missing.slice(0, MOST_PLACES).map(({ position }) => position);
  const places = positions.join(', ') + (missing.length > MOST_PLACES ? ', …' : '');
  return {
    proven,
    notProven: notProven.map((each) =>
      each.code === 'link-missing' ? { ...each, params: { ...each.params, places } } : each,
    ),
  };
}
