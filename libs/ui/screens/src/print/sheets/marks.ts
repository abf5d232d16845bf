import type { Fixture, Tournament } from '@scorebook/contracts';
import { useText } from '../../text/use-text';
import { useFixtureText } from '../../tournaments/fixture-text';

export type Legend = readonly (readonly [string, string])[];

const SIGNS = { changed: '*', corrected: '†', reversed: '‡' } as const;
type Note = keyof typeof SIGNS;

const NOTES: Record<Note, (fixture: Fixture) => boolean> = {
  changed: ({ changed }) => changed,
  corrected: ({ corrected, ratedAs }) => corrected && !ratedAs,
  reversed: ({ result }) => result?.reversed === true,
};

export interface Marks {
  /** The signs, among these, that the fixture has. */
  of(fixture: Fixture, ...notes: Note[]): string;
  readonly forfeits: Legend;
  readonly bye: Legend;
  /** Only the signs that these fixtures use. */
  notes(fixtures: readonly Fixture[], ...notes: Note[]): Legend;
}

export function useMarks(tournament: Tournament): Marks {
  const t = useText('paper');
  const { points } = useFixtureText(tournament);
  return {
    of: (fixture, ...notes) => notes.map((note) => (NOTES[note](fixture) ? SIGNS[note] : '')).join(''),
    forfeits: [
      ['+/−', t('legend.forfeit')],
      ['−/−', t('legend.doubleForfeit')],
    ],
    bye: [[t('absences.bye'), t('legend.bye', { points: points(tournament.rules.scoring.pairingBye) })]],
    notes: (fixtures, ...notes) =>
      notes.filter((note) => fixtures.some(NOTES[note])).map((note) => [SIGNS[note], t(`legend.${note}`)]),
  };
}
