import type { Fixture, Section } from '@scorebook/contracts';
import { flightOf, type Slot } from '@scorebook/ui-formats';

/** As much of a section's tree as fits one page: its rounds, each from top to bottom. */
export interface Branch {
  readonly section: Section;
  readonly rounds: readonly (readonly Slot[])[];
}

export interface BranchLimits {
  readonly rows: number;
  readonly columns: number;
}

const SECTIONS: readonly Section[] = [
  'main',
  'third-place',
  'lower',
  'final',
  'consolation',
  'last-chance',
  'play-off',
];

/** The sections that are drawn as trees. Outside a bracket, that is a play-off alone. */
export function flightsOf(fixtures: readonly Fixture[], bracket: boolean): Branch[] {
  return SECTIONS.filter((section) => bracket || section === 'play-off')
    .map((section) => ({ section, rounds: flightOf(fixtures, section) }))
    .filter(({ rounds }) => rounds.length > 0);
}

/** Cuts a tree into halves, quarters and so on, so that no line is cut but the one that leaves a page. */
export function cutBracket({ section, rounds }: Branch, limits: BranchLimits): Branch[] {
  const [first] = rounds;
  if (!first) return [];
  let pieces = 1;
  while (first.length / pieces > limits.rows) pieces *= 2;
  const tooFew = rounds.findIndex((slots) => slots.length < pieces);
  const width = Math.min(limits.columns, tooFew === -1 ? rounds.length : tooFew);
  const branches = Array.from({ length: pieces }, (_, piece) => ({
    section,
    rounds: rounds
      .slice(0, width)
      .map((slots) => slots.slice((piece * slots.length) / pieces, ((piece + 1) * slots.length) / pieces)),
  }));
  // A final is not left alone on a page: the round that leads to it is shown again.
  const again = width > 1 && rounds.length - width === 1 ? 1 : 0;
  const rest = width < rounds.length ? rounds.slice(width - again) : [];
  return [...branches, ...cutBracket({ section, rounds: rest }, limits)];
}
