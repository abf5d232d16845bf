import type { Tournament } from '@scorebook/contracts';
import { findFormat, formatRulesFor, type AnyFormat, type FormatRules } from '@scorebook/formats';
import type { Traits } from '@scorebook/formats-core';
import { numbersTo } from '@scorebook/ui-fixtures';
import type { FormatSetUp } from '../core/format-ui';
import { firstLength, type Plan } from '../core/plan';
import { findFormatUi } from '../registry/registry';

/** A plan's format is always one that the form offers. */
export function modulesOf(id: string): { format: AnyFormat; setUp: FormatSetUp } {
  const [format, setUp] = [findFormat(id), findFormatUi(id)?.setUp];
  if (!format || !setUp) throw new Error(`The format ${id} cannot be set up.`);
  return { format, setUp };
}

function ownRules(plan: Plan): FormatRules {
  return formatRulesFor(modulesOf(plan.format).format, plan.rules, firstLength(plan));
}

/** Of each stage, in order. */
export function stageTraits(plan: Plan): [Traits, ...Traits[]] {
  const own = ownRules(plan);
  const from = ({ traits, next }: AnyFormat): [Traits, ...Traits[]] => [traits(own), ...(next ? from(next) : [])];
  return from(modulesOf(plan.format).format);
}

export function endsInBracket(plan: Plan): boolean {
  return stageTraits(plan).at(-1)?.bracket ?? false;
}

export function roundsOf(plan: Plan): number {
  const { format } = modulesOf(plan.format);
  const { length } = plan.players;
  if (!stageTraits(plan)[0].paired) return format.usualRounds(Math.max(length, 2), ownRules(plan));
  return plan.rules.rounds ?? format.usualRounds(length, ownRules(plan));
}

export function pairingRiskOf(plan: Plan): Tournament['pairingRisk'] {
  const { length } = plan.players;
  return length < 2 ? null : (modulesOf(plan.format).format.pairingRisk?.(length, roundsOf(plan)) ?? null);
}

export function lengthsOf(plan: Plan): number[] {
  const { fromFinal } = plan;
  const rounds = roundsOf(plan);
  if (endsInBracket(plan)) return numbersTo(rounds).map((round) => fromFinal[rounds - round] ?? firstLength(plan));
  return fromFinal.length > 1 ? fromFinal.toReversed().slice(0, rounds) : [firstLength(plan)];
}
