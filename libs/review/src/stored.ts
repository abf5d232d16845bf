import type { StoredReview } from '@scorebook/games-core';

/**
 * The review that a later file offers for a game, where it should take the place of the game's own: a new analysis
 * does, but not the same one again or one that covers less.
 */
export function newerReview(own: StoredReview | undefined, offered: StoredReview | undefined): StoredReview | null {
  if (!offered || !own) return offered ?? null;
  const isSame = JSON.stringify(own) === JSON.stringify(offered);
  return isSame || offered.opinions.length < own.opinions.length ? null : offered;
}
