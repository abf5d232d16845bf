import type { Fixture, Tournament } from '@scorebook/contracts';
import { lacksScore, useFixtureText } from '@scorebook/ui-fixtures';
import { useText } from '../messages';

export type Legend = readonly (readonly [string, string])[];

/** For the wall, where a legend is one line. */
export function legendLine(legend: Legend): string {
  return legend.map((entry) => entry.join(' ')).join(' · ');
}

const SIGNS = { changed: '*', corrected: '†', reversed: '‡', annulled: '§', kept: '†' } as const;
type Note = keyof typeof SIGNS;

const NOTES: Record<Note, (fixture: Fixture) => boolean> = {
  changed: ({ changed }) => changed,
  corrected: ({ corrected, ratedAs }) => corrected && !ratedAs,
  reversed: ({ result }) => result?.reversed === true,
  annulled: ({ annulled, result }) => annulled && result !== null,
  kept: ({ kept }) => kept,
};

export interface Marks {
  /** The signs, among these, that the fixture has. */
  of(fixture: Fixture, ...notes: Note[]): string;
  readonly forfeits: Legend;
  readonly bye: Legend;
  /** The letters that stand in for a score, if these fixtures use them. */
  unscored(fixtures: readonly Fixture[]): Legend;
  /** Only the signs that these fixtures use. */
  notes(fixtures: readonly Fixture[], ...notes: Note[]): Legend;
}

export function useMarks(tournament: Tournament): Marks {
  const t = useText('paper');
  const words = useText('fixtures');
  const letters = (['win', 'loss', 'draw'] as const).map((outcome) => words(`outcomes.${outcome}`)).join(', ');
  const { points } = useFixtureText(tournament);
  const { teamRules, scoring } = tournament.rules;
  return {
    of: (fixture, ...notes) => notes.map((note) => (NOTES[note](fixture) ? SIGNS[note] : '')).join(''),
    forfeits: [
      ['+/−', t('legend.forfeit')],
      ['−/−', t('legend.doubleForfeit')],
    ],
    bye: tournament.traits.rankValues
      ? []
      : [[t('absences.bye'), t('legend.bye', { points: points((teamRules?.matchPoints ?? scoring).pairingBye) })]],
    unscored: (fixtures) => (fixtures.some(lacksScore) ? [[letters, t('legend.unscored')]] : []),
    notes: (fixtures, ...notes) =>
      notes.filter((note) => fixtures.some(NOTES[note])).map((note) => [SIGNS[note], t(`legend.${note}`)]),
  };
}
