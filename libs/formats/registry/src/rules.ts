import type { RuleSpec, RuleSpecs } from '@scorebook/formats-core';
import { FORMATS, type AnyFormat, type FormatRules } from './formats';

/** The own rules of all formats, by name. Formats that share a name share the rule. */
export const FORMAT_RULES: RuleSpecs = Object.fromEntries(FORMATS.flatMap(({ rules }) => Object.entries(rules)));

/** The format's own rules as asked for, or else at their defaults. `length` is that of the first round's matches. */
export function formatRulesFor(format: AnyFormat, asked: Partial<FormatRules>, length: number): FormatRules {
  const given = new Map<string, unknown>(Object.entries(asked).filter(([name]) => name in format.rules));
  const usual = (spec: RuleSpec): unknown => {
    if (spec.type === 'length') return given.get(spec.follows ?? '') ?? length;
    return spec.type === 'flag' ? (spec.usual ?? false) : spec.usual;
  };
  const values = Object.entries(FORMAT_RULES)
    .filter(([name, { always }]) => always || name in format.rules)
    .map(([name, spec]) => [name, given.get(name) ?? usual(spec)])
    .filter(([, value]) => value !== undefined);
  return Object.fromEntries(values) as FormatRules;
}
