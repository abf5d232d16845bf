import type { Colour } from '../crosstable';
import type { BoardExplanation, PlayerExplanation } from './model';

export type Preference = NonNullable<PlayerExplanation['wants']>;

export interface ColourRecord {
  readonly rank: number;
  readonly colours: readonly Colour[];
  readonly colourDifference: number;
  readonly wants: Preference | null;
  readonly oddNumbered: boolean;
}

export interface ColourDecision<T> {
  readonly white: T;
  readonly black: T;
  readonly rule: Exclude<BoardExplanation['colourRule'], 'manual' | null>;
}

const STRENGTH = { mild: 0, strong: 1, absolute: 2 } as const;

function opposite(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white';
}

export function colourDifference(colours: readonly Colour[]): number {
  return colours.reduce((sum, colour) => sum + (colour === 'white' ? 1 : -1), 0);
}

export function preferenceAfter(colours: readonly Colour[]): Preference | null {
  const last = colours.at(-1);
  if (last === undefined) return null;
  const difference = colourDifference(colours);
  const rarer = difference > 0 ? 'black' : 'white';
  if (Math.abs(difference) >= 2) return { colour: rarer, strength: 'absolute' };
  if (colours.at(-2) === last) return { colour: opposite(last), strength: 'absolute' };
  return difference === 0 ? { colour: opposite(last), strength: 'mild' } : { colour: rarer, strength: 'strong' };
}

export function wantSameColour(a: ColourRecord, b: ColourRecord): boolean {
  return a.wants !== null && a.wants.colour === b.wants?.colour;
}

export function mustHaveSameColour(a: ColourRecord, b: ColourRecord): boolean {
  return a.wants?.strength === 'absolute' && b.wants?.strength === 'absolute' && wantSameColour(a, b);
}

/** Art. 5.2. */
export function allocateColours<T extends ColourRecord>(one: T, other: T, initialColour: Colour): ColourDecision<T> {
  const [higher, lower] = one.rank < other.rank ? [one, other] : [other, one];
  const give = (colour: Colour, rule: ColourDecision<T>['rule']): ColourDecision<T> =>
    colour === 'white' ? { white: higher, black: lower, rule } : { white: lower, black: higher, rule };

  if (higher.wants === null) {
    if (lower.wants !== null) return give(opposite(lower.wants.colour), 'both-preferences');
    return give(higher.oddNumbered ? initialColour : opposite(initialColour), 'initial-colour');
  }
  const wanted = higher.wants.colour;
  if (lower.wants?.colour !== wanted) return give(wanted, 'both-preferences');

  const lead = mustHaveSameColour(higher, lower)
    ? Math.abs(higher.colourDifference) - Math.abs(lower.colourDifference)
    : STRENGTH[higher.wants.strength] - STRENGTH[lower.wants.strength];
  if (lead !== 0) return give(lead > 0 ? wanted : opposite(wanted), 'stronger-preference');

  for (let back = 1; ; back++) {
    const [own, theirs] = [higher.colours.at(-back), lower.colours.at(-back)];
    if (own === undefined || theirs === undefined) return give(wanted, 'higher-ranked');
    if (own !== theirs) return give(theirs, 'alternation');
  }
}

/** Of two players who want the same colour, the one who does not get it. */
export function deniedPlayer<T extends ColourRecord>(a: T, b: T): T | null {
  if (!wantSameColour(a, b)) return null;
  // The initial colour has no say between players who have preferences.
  const { white, black } = allocateColours(a, b, 'white');
  return a.wants?.colour === 'white' ? black : white;
}
