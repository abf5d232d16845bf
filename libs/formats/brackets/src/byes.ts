import type { ReEntryTerms, RuleSpecs, Stage, StageFixture } from '@scorebook/formats-core';

export interface ReEntryRules {
  readonly reEntries?: number;
  readonly reEntryHalf?: 'other' | 'any';
}

export const RE_ENTRY_RULES: RuleSpecs = {
  reEntries: {
    type: 'count',
    min: 0,
    max: 3,
    description: 'How often a first-round loser may come in again, into a bye; never by default',
  },
  reEntryHalf: {
    type: 'option',
    values: ['other', 'any'],
    description: 'By default a re-entry goes into the other half of the draw from the opponent who won',
  },
};

function firstRound({ fixtures }: Stage): StageFixture[] {
  return fixtures.filter(({ section, round }) => section === 'main' && round === 1);
}

/** The lowest seed gives up a bye first. */
export function firstRoundByes(stage: Stage): StageFixture[] {
  const seeds = new Map<string | null, number>(stage.entrants.map((entrant, seed) => [entrant, seed]));
  return firstRound(stage)
    .filter(({ sources }) => sources[1] === null)
    .sort((a, b) => (seeds.get(b.players[0]) ?? 0) - (seeds.get(a.players[0]) ?? 0));
}

export function reEntry(stage: Stage<ReEntryRules>): ReEntryTerms | null {
  const { reEntries: most = 0, reEntryHalf } = stage.rules;
  if (most === 0) return null;
  const [fixtures, byes, anyHalf] = [firstRound(stage), firstRoundByes(stage), reEntryHalf === 'any'];
  const isUpper = ({ board }: StageFixture): boolean => board <= fixtures.length / 2;
  const half = (upper: boolean): string[] => byes.filter((bye) => isUpper(bye) === upper).map(({ id }) => id);
  const awayFrom = (upper: boolean): string[] => [...half(!upper), ...(anyHalf ? half(upper) : [])];
  const [fromUpper, fromLower] = [awayFrom(true), awayFrom(false)];
  const losses = new Map(
    fixtures
      .filter(({ result }) => result !== undefined)
      .flatMap((fixture) =>
        fixture.players.filter((player) => player !== fixture.winner).map((player) => [player, fixture] as const),
      ),
  );
  return {
    most,
    anyHalf,
    chanceOf(entrant) {
      const lost = losses.get(entrant);
      return lost ? { lost: lost.id, slots: isUpper(lost) ? fromUpper : fromLower } : null;
    },
  };
}
