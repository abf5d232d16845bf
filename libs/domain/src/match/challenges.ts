import { ok, otherSeat, refuser, type Result } from '@scorebook/games-core';
import { canonicalJson } from '@scorebook/ledger';
import type { English } from '../messages';
import { timeControlFrom } from '@scorebook/clocks';
import type { MatchSetup } from './create';
import type { MatchState } from './state';

const MOST_OPEN = { toOne: 3, inAll: 20 } as const;

export const refuseChallenge = refuser<English, 'challenge'>('challenge', {
  'too-many-challenges-to-member': 'throttled',
  'too-many-challenges': 'throttled',
  'challenges-too-often': 'throttled',
});

/**
 * `open` are the challenger's unanswered challenges. Gives the one with the same terms, or null if a new one may be
 * made.
 */
export function checkChallenge(setup: MatchSetup, open: readonly MatchState[]): Result<MatchState | null> {
  const terms = canonicalJson([setup.game.kind, setup.settings, setup.players, timeControlFrom(setup.clock, setup)]);
  const byLot = setup.coloursByLot ?? false;
  const same = open.find(
    ({ game, settings, players, clock, coloursByLot }) =>
      coloursByLot === byLot && canonicalJson([game.kind, settings, players, clock?.control ?? null]) === terms,
  );
  if (same) return ok(same);
  const { toOne, inAll } = MOST_OPEN;
  const opponent = setup.players[otherSeat(setup.challenger ?? 0)];
  if (open.filter(({ players }) => players.includes(opponent)).length >= toOne)
    return refuseChallenge('too-many-challenges-to-member', { most: toOne });
  return open.length >= inAll ? refuseChallenge('too-many-challenges', { most: inAll }) : ok(null);
}
