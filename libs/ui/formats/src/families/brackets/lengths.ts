import { findGameUi } from '@scorebook/ui-boards';
import { firstLength, type Plan } from '../../core/plan';

/** By custom, each flight of a consolation event plays a little shorter than the one above. */
export function flightLengths(plan: Plan): { consolationLength: number; lastChanceLength: number } {
  const usual = findGameUi(plan.choice.kind)?.lengthChoices ?? [];
  const below = (length: number): number => usual.findLast((each) => each < length) ?? length;
  const { consolationLength = below(firstLength(plan)), lastChanceLength = below(consolationLength) } = plan.rules;
  return { consolationLength, lastChanceLength };
}

/** Of the matches of a lower bracket. */
export function lowerLength(plan: Plan): number {
  return plan.rules.consolationLength ?? firstLength(plan);
}
