import { FORMAT_RULES } from '@scorebook/formats';
import type { PlannedRules } from '../core/plan';

/** The formats' own rules that are match lengths. One that follows another comes after it. */
export const LENGTH_RULES = Object.keys(FORMAT_RULES).filter(
  (name) => FORMAT_RULES[name]?.type === 'length',
) as (keyof PlannedRules)[];

export function withoutRules<Holder>(rules: Holder, names: readonly string[]): Holder {
  return { ...rules, ...Object.fromEntries(names.map((name) => [name, undefined])) };
}
