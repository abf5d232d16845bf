import type { Colour, TeamTerms } from '../../crosstable';
import type { BoardExplanation } from '../model';

export interface Preference {
  readonly colour: Colour;
  readonly strength: 'strong' | 'mild';
}

interface Side {
  readonly number: number;
  readonly score: number;
  readonly secondary: number;
  readonly colours: readonly Colour[];
  readonly wants: Preference | null;
}

type Rule = NonNullable<BoardExplanation['colourRule']>;

function opposite(colour: Colour): Colour {
  return colour === 'white' ? 'black' : 'white';
}

/** How many times more than the other. */
function surplusOf(colour: Colour, colours: readonly Colour[]): number {
  return colours.reduce((sum, each) => sum + (each === colour ? 1 : -1), 0);
}

/** C.04.6, Art. 1.7. */
export function preferenceOf(
  colours: readonly Colour[],
  type: TeamTerms['colourPreferences'],
  finalRound: boolean,
): Preference | null {
  const wanted = (test: (lack: number, other: Colour) => boolean): Colour | undefined =>
    (['white', 'black'] as const).find((colour) => test(-surplusOf(colour, colours), opposite(colour)));
  if (type === 'none') return null;
  const strong = wanted(
    (lack, other) => lack > 1 || (lack >= 0 && colours.at(-1) === other && colours.at(-2) === other),
  );
  if (strong) return { colour: strong, strength: 'strong' };
  const mild =
    type === 'B' && wanted((lack, other) => lack === 1 || (lack === 0 && !finalRound && colours.at(-1) === other));
  return mild ? { colour: mild, strength: 'mild' } : null;
}

export function byStanding(a: Side, b: Side): number {
  return b.score - a.score || b.secondary - a.secondary || a.number - b.number;
}

/** The colour of the higher team, and the step that decides it (Art. 4.3). */
function colourOfHigher(higher: Side, lower: Side, initial: Colour): [Colour, Rule] {
  const [own, other] = [higher.wants, lower.wants];
  if (higher.colours.length + lower.colours.length === 0)
    return [higher.number % 2 === 1 ? initial : opposite(initial), 'initial-colour'];
  if (own && own.colour !== other?.colour) return [own.colour, 'both-preferences'];
  if (other && !own) return [opposite(other.colour), 'both-preferences'];
  if (own && other && own.strength !== other.strength)
    return [own.strength === 'strong' ? own.colour : opposite(own.colour), 'stronger-preference'];
  const whites = surplusOf('white', higher.colours) - surplusOf('white', lower.colours);
  if (whites !== 0) return [whites < 0 ? 'white' : 'black', 'fewer-whites'];
  for (let back = 1; back <= Math.min(higher.colours.length, lower.colours.length); back++) {
    const theirs = lower.colours.at(-back);
    if (theirs && theirs !== higher.colours.at(-back)) return [theirs, 'alternation'];
  }
  if (own) return [own.colour, 'higher-ranked'];
  const last = higher.colours.at(-1);
  return [last ? opposite(last) : (lower.colours.at(-1) ?? initial), 'alternation'];
}

export function allocateColours<Team extends Side>(
  a: Team,
  b: Team,
  initial: Colour,
): { white: Team; black: Team; rule: Rule } {
  const [higher, lower] = byStanding(a, b) < 0 ? [a, b] : [b, a];
  const [colour, rule] = colourOfHigher(higher, lower, initial);
  return colour === 'white' ? { white: higher, black: lower, rule } : { white: lower, black: higher, rule };
}
