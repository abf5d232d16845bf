import { hasDraws } from '@scorebook/ui-results';
import type { CommonRule } from '../../core/format-ui';
import type { Plan, PlannedRules } from '../../core/plan';

export const NOT_ON_LADDER: readonly CommonRule[] = [
  'scoring',
  'tiebreaks',
  'tieRule',
  'corrections',
  'byes',
  'tables',
  'checkIn',
];

/** A rule whose field is hidden goes back to its default, so that it cannot contradict another. */
export function derivedRules({ choice, rules }: Plan): Partial<PlannedRules> {
  return {
    ...(!hasDraws(choice) && { onDraw: 'stay', firstMove: 'challenger' }),
    ...(rules.onRefusal !== 'drop' && { refusalDrop: undefined }),
  };
}
