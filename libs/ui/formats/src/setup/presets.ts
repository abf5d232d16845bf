import type { GameChoice } from '@scorebook/contracts';
import { formatRulesFor } from '@scorebook/formats';
import { suitsRoundRobin } from '@scorebook/ui-fixtures';
import type { Preset } from '../core/format-ui';
import type { Plan, PlannedRules } from '../core/plan';
import { FORMAT_UIS } from '../registry/registry';
import { endsInBracket, modulesOf, stageTraits } from './outline';
import { LENGTH_RULES, withoutRules } from './rule-names';

export type OfferedPreset = Preset & { readonly format: string };

export const PRESETS: readonly OfferedPreset[] = FORMAT_UIS.flatMap(
  ({ id, setUp }) => setUp?.presets.map((preset) => ({ ...preset, format: id })) ?? [],
);

function presetRules({ format: id, usual, fixed }: OfferedPreset, kind: string): PlannedRules {
  const { format } = modulesOf(id);
  const own = formatRulesFor(format, {}, 1);
  const rules: PlannedRules = {
    scoring: { win: 1, draw: 0.5, loss: 0, pairingBye: 1 },
    tiebreaks: [...format.usualTiebreaks(kind)],
    tieRule: format.traits(own).tieRules[0],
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
  const usual = new Map(Object.entries(presetRules(presetOf(plan), plan.choice.kind)));
  return Object.fromEntries(
    Object.entries(plan.rules).filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(usual.get(name))),
  );
}

export function newPlan(choice: GameChoice, preset = PRESETS[0]): Plan {
  if (!preset) throw new Error('No format can be set up.');
  const rules = presetRules(preset, choice.kind);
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

/** A clock that came with the earlier preset goes with it. */
function withClock(preset: Preset, earlier: Preset, choice: GameChoice): GameChoice {
  const given = earlier.clock?.(choice.kind);
  const chosen = choice.clock && JSON.stringify(choice.clock) !== JSON.stringify(given);
  return chosen || !(given ?? preset.clock) ? choice : { ...choice, clock: preset.clock?.(choice.kind) };
}

/** Changes the kind of event. Each rule that the arbiter has set stays, unless the preset fixes or cannot have it. */
export function switchedTo(preset: OfferedPreset, plan: Plan): Pick<Plan, 'format' | 'rules' | 'fromFinal' | 'choice'> {
  const usual = presetRules(preset, plan.choice.kind);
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

/** One game's match lengths mean nothing in another, and the usual tie-breaks may differ. */
export function withGame(choice: GameChoice, plan: Plan): Partial<Plan> {
  if (choice.kind === plan.choice.kind) return { choice };
  const rules = { ...presetRules(presetOf(plan), choice.kind), ...chosenRules(plan) };
  return { choice, rules: withoutRules(rules, LENGTH_RULES), fromFinal: [] };
}

/** The first of the format's that agrees with the plan in the most fixed rules. */
export function presetOf({ format, rules }: Plan): OfferedPreset {
  const planned = new Map(Object.entries(rules));
  const agreement = ({ fixed = {} }: Preset): number =>
    Object.entries(fixed).filter(([name, value]) => planned.get(name) === value).length;
  const { presets } = modulesOf(format).setUp;
  return { ...presets.reduce((best, each) => (agreement(each) > agreement(best) ? each : best)), format };
}
