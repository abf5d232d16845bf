import type { Crosstable } from '@scorebook/competition';
import { byesOf, tableByRounds, type Format, type RuleSpecs, type Stage } from '@scorebook/formats-core';
import { LIMITS } from '@scorebook/games-core';

export interface PairedRules {
  readonly lateByes: number;
}

export const PAIRED_RULES: RuleSpecs = {
  lateByes: {
    type: 'count',
    min: 0,
    max: LIMITS.swissRounds,
    usual: 0,
    always: true,
    description: 'For how many missed rounds a late entrant gets a half-point bye',
  },
};

export const NOTED_RULES = ['byeLimit', 'lateByes', 'accelerated'];

/** A round in which an entrant was not paired is a bye, worth nothing unless one was given. */
export function tableOf(stage: Stage): Crosstable {
  return tableByRounds(stage, {
    system: 'swiss',
    unpaired(entrant) {
      const entry = stage.entryOf(entrant);
      const byes = entry && byesOf(entry);
      return Array.from({ length: stage.throughRound }, (_, index) => ({
        type: 'bye',
        bye: byes?.[index + 1] ?? 'zero',
      }));
    },
  });
}

/** What a Swiss has in common with and without lives. */
export const paired: Pick<Format<PairedRules>, 'mostEntrants' | 'usualTiebreaks' | 'lateEntry' | 'tables'> = {
  mostEntrants: LIMITS.tournamentPlayers,
  usualTiebreaks: () => ['BH-C1', 'BH', 'SB', 'DE', 'WIN'],

  /** A rated entrant goes in above the first who is rated lower or not at all. */
  lateEntry({ entrants, entryOf, drawnByLot, published, rules }, _, rating) {
    const slotted = rating !== null && !drawnByLot;
    const above = slotted ? entrants.findIndex((entrant) => (entryOf(entrant)?.rating ?? -1) < rating) : -1;
    return { index: above < 0 ? entrants.length : above, credits: Math.min(published, rules.lateByes) };
  },

  tables: (stage) => [tableOf(stage)],
};
