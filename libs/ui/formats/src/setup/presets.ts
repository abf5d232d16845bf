import type { GameChoice } from '@scorebook/contracts';
import { formatRulesFor } from '@scorebook/formats';
import { suitsRoundRobin } from '@scorebook/ui-fixtures';
import { customsOf } from '../core/customs';
import type { Preset } from '../core/format-ui';
import type { Plan, PlannedRules } from '../core/plan';
import { FORMAT_UIS } from '../registry/registry';
import { personsOf, withPersons } from './doubles';
import { endsInBracket, modulesOf, stageTraits } from './outline';
import { LENGTH_RULES, withoutRules } from './rule-names';

export type OfferedPreset = Preset & { readonly format: string };

export const PRESETS: readonly OfferedPreset[] = FORMAT_UIS.flatMap(
  ({ id, setUp }) => setUp?.presets.map((preset) => ({ ...preset, format: id })) ?? [],
);

function firstPreset(choice: GameChoice): OfferedPreset {
  const preset = PRESETS.find(({ id }) => id === customsOf(choice).preset) ?? PRESETS[0];
  if (!preset) throw new Error('No format can be set up.');
  return preset;
}

function presetRules({ format: id, usual, fixed }: OfferedPreset, choice: GameChoice): PlannedRules {
  const { format } = modulesOf(id);
  const own = formatRulesFor(format, {}, 1);
  const { paired, allPlayAll, tieRules } = format.traits(own);
  const { scoring, tiebreaks } = customsOf(choice);
  const rules: PlannedRules = {
    scoring: scoring ?? { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
    tiebreaks: (paired && tiebreaks?.paired) ||
      (allPlayAll && tiebreaks?.allPlayAll) || [...format.usualTiebreaks(choice.kind)],
    tieRule: tieRules[0],
    forbidden: [],
    byeLimit: 2,
    tables: null,
    deadline: null,
    checkIn: false,
    drawRule: 'replay',
    corrections: 'immediate',
    ...own,
  };
  return { ...withoutRules(rules, LENGTH_RULES), ...usual, ...fixed };
}

/** Those in which a plan differs from its preset. */
function chosenRules(plan: Plan): Partial<PlannedRules> {
  const usual = new Map(Object.entries(presetRules(presetOf(plan), plan.choice)));
  return Object.fromEntries(
    Object.entries(plan.rules).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(usual.get(name))),
  );
}

export function newPlan(choice: GameChoice, preset = firstPreset(choice)): Plan {
  const rules = presetRules(preset, choice);
  return {
    format: preset.format,
    rules,
    choice: withClock(preset, preset, choice),
    players: [],
    ratings: {},
    draw: 'rating',
    fromFinal: [],
  };
}

function hasOwnClock(preset: Preset, { kind, clock }: GameChoice): boolean {
  return Boolean(clock) && JSON.stringify(clock) !== JSON.stringify(preset.clock?.(kind));
}

/** A clock that came with the earlier preset goes with it. */
function withClock(preset: Preset, earlier: Preset, choice: GameChoice): GameChoice {
  return hasOwnClock(earlier, choice) || !(earlier.clock ?? preset.clock)
    ? choice
    : { ...choice, clock: preset.clock?.(choice.kind) };
}

/** Changes the kind of event. Each rule that the arbiter has set stays, unless the preset fixes or cannot have it. */
export function switchedTo(preset: OfferedPreset, plan: Plan): Pick<Plan, 'format' | 'rules' | 'fromFinal' | 'choice'> {
  const usual = presetRules(preset, plan.choice);
  const rules = { ...usual, ...chosenRules(plan), ...preset.fixed };
  const next = { ...plan, format: preset.format, rules };
  const [{ allPlayAll, tieRules }] = stageTraits(next);
  return {
    format: preset.format,
    choice: withClock(preset, presetOf(plan), plan.choice),
    rules: {
      ...rules,
      tiebreaks: rules.tiebreaks.filter((code) => !allPlayAll || suitsRoundRobin(code)),
      tieRule: tieRules.includes(rules.tieRule) ? rules.tieRule : usual.tieRule,
    },
    // Only a bracket's form has a length for each round.
    fromFinal: endsInBracket(next) ? plan.fromFinal : plan.fromFinal.slice(-1),
  };
}

/** What the arbiter has not set follows the game. One game's match lengths mean nothing in another. */
export function withGame(choice: GameChoice, plan: Plan): Plan {
  const preset = presetOf(plan);
  const rules = { ...presetRules(preset, choice), ...chosenRules(plan) };
  if (choice.kind === plan.choice.kind) return { ...plan, choice, rules };

  const given = preset.clock && !hasOwnClock(preset, plan.choice) && { clock: preset.clock(choice.kind) };
  const singles = !customsOf(choice).extras && withPersons({}, personsOf(plan));
  const next = {
    ...plan,
    ...singles,
    choice: { ...choice, ...given },
    rules: withoutRules(rules, LENGTH_RULES),
    fromFinal: [],
  };
  return preset.id === firstPreset(plan.choice).id ? { ...next, ...switchedTo(firstPreset(choice), next) } : next;
}

/** The first of the format's that agrees with the plan in the most fixed rules. */
export function presetOf({ format, rules }: Plan): OfferedPreset {
  const planned = new Map(Object.entries(rules));
  const agreement = ({ fixed = {} }: Preset): number =>
    Object.entries(fixed).filter(([name, value]) => planned.get(name) === value).length;
  const { presets } = modulesOf(format).setUp;
  return { ...presets.reduce((best, each) => (agreement(each) > agreement(best) ? each : best)), format };
}
