import { isBracket, suitsRoundRobin, type Format } from '@scorebook/ui-fixtures';
import type { Plan, PlannedRules } from './plan';

const USUAL: PlannedRules = {
  scoring: { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
  tiebreaks: [],
  tieRule: 'shared',
  forbidden: [],
  byeLimit: 2,
  lateByes: 0,
  tables: null,
  deadline: null,
  checkIn: false,
  thirdPlace: false,
  lastChance: false,
  drawRule: 'replay',
  cycles: 1,
  league: false,
  lives: 2,
  accelerated: false,
  corrections: 'immediate',
};

const SWISS = ['BH-C1', 'BH', 'SB', 'DE', 'WIN'];
const ALL_PLAY_ALL = ['DE', 'WIN', 'SB'];

const DEFINITIONS = {
  clubSwiss: { format: 'swiss', tiebreaks: SWISS, lateByes: 1 },
  fideSwiss: { format: 'swiss', tiebreaks: SWISS, corrections: 'fide' },
  roundRobin: { format: 'round-robin', tiebreaks: ALL_PLAY_ALL },
  league: { format: 'round-robin', tiebreaks: ALL_PLAY_ALL, league: true, cycles: 2 },
  knockout: { format: 'knockout' },
  consolation: { format: 'consolation' },
  doubleElimination: { format: 'double-elimination' },
  lives: { format: 'lives', tiebreaks: SWISS },
} satisfies Record<string, Partial<PlannedRules> & { format: Format }>;

export type Preset = keyof typeof DEFINITIONS;
export const PRESETS = Object.keys(DEFINITIONS) as Preset[];

export function presetRules(preset: Preset): Pick<Plan, 'format' | 'rules'> {
  const { format, ...rules } = DEFINITIONS[preset];
  return { format, rules: { ...USUAL, ...rules } };
}

/** Changes the kind of event. Each rule that the arbiter has set stays, unless the preset defines it. */
export function switchedTo(preset: Preset, plan: Plan): Pick<Plan, 'format' | 'rules' | 'fromFinal'> {
  const { format, rules: usual } = presetRules(preset);
  const formerly = presetRules(presetOf(plan)).rules;
  const chosen = Object.entries(plan.rules).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(formerly[name as keyof PlannedRules]),
  );
  const rules: PlannedRules = { ...usual, ...Object.fromEntries(chosen), league: usual.league };
  return {
    format,
    rules: {
      ...rules,
      corrections: format === 'swiss' || usual.league ? usual.corrections : rules.corrections,
      tiebreaks: rules.tiebreaks.filter((code) => format !== 'round-robin' || suitsRoundRobin(code)),
    },
    // Only a bracket's form has a length for each round.
    fromFinal: isBracket({ format }) ? plan.fromFinal : plan.fromFinal.slice(-1),
  };
}

/** The one that a plan is nearest to. */
export function presetOf({ format, rules }: Plan): Preset {
  if (format === 'swiss') return rules.corrections === 'fide' ? 'fideSwiss' : 'clubSwiss';
  if (format === 'round-robin') return rules.league ? 'league' : 'roundRobin';
  return format === 'double-elimination' ? 'doubleElimination' : format;
}
