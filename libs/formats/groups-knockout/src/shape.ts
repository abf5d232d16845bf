import type { KnockoutRules } from '@scorebook/formats-brackets';
import type { Refused } from '@scorebook/games-core';
import { refuse } from './refusals';

export interface GroupsKnockoutRules extends KnockoutRules {
  readonly groups?: number;
  readonly advance?: number;
  readonly rowLots?: boolean;
}

export interface Shape {
  readonly groups: number;
  readonly advance: number;
  /** The sizes of the groups, which differ by one at most. */
  readonly smallest: number;
  readonly largest: number;
}

export const USUAL_ADVANCE = 2;
const USUAL_GROUP = 4;
/** It keeps the largest field to about 20,000 fixtures. */
export const LARGEST_GROUP = 20;

export function shapeOf(size: number, rules: Pick<GroupsKnockoutRules, 'groups' | 'advance'>): Shape {
  const { groups = Math.max(1, Math.round(size / USUAL_GROUP)), advance = USUAL_ADVANCE } = rules;
  return { groups, advance, smallest: Math.floor(size / groups), largest: Math.ceil(size / groups) };
}

export function checkShape(players: number, rules: GroupsKnockoutRules): Refused | null {
  const { groups, advance, smallest, largest } = shapeOf(players, rules);
  if (smallest < 2)
    return refuse('too-many-groups', { groups, needed: 2 * groups, players, most: Math.floor(players / 2) });
  if (largest > LARGEST_GROUP)
    return refuse('too-few-groups', { largest: LARGEST_GROUP, players, least: Math.ceil(players / LARGEST_GROUP) });
  if (advance > smallest) return refuse('too-many-advance', { advance, smallest });
  return groups * advance < 2 ? refuse('too-few-advance') : null;
}
