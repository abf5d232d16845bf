import type { Match } from '@scorebook/contracts';
import type { Wait } from '@scorebook/dice/links';
import { isPractice } from '@scorebook/games-core';

/** Whether the players' browsers add links to the rolls. */
export function mixesLinks(match: Match): boolean {
  return match.dice?.links !== undefined && !match.oneDevice && !isPractice(match);
}

/** The roll that has been asked for, and lacks a link. */
export function awaitedRoll({ dice, result }: Match): Wait | null {
  return result ? null : (dice?.links?.wait ?? null);
}
