import { allocateColours } from './colours';
import { pairDutch } from './dutch/pair-dutch';
import { fieldOf, type Player } from './field';
import { pairLives } from './lives';
import type { PairingOutcome, PairingRequest } from './model';
import { pairTeams } from './teams/pair-teams';

/** Pairs the round after those in the table. The same request always gives the same answer. */
export function pairRound(request: PairingRequest): PairingOutcome {
  if (request.table.teams) return pairTeams(request, request.table.teams);
  const { present } = fieldOf(request);
  const draw = request.method === 'dutch' ? pairDutch(present) : pairLives(present);
  if ('cause' in draw) return { deadEnd: draw };

  // Virtual points have no say in the order of boards.
  const standing = (player: Player): number => player.score - player.virtualPoints;
  const byStanding = (a: Player, b: Player): number => standing(b) - standing(a) || a.number - b.number;
  const pairs = draw.games
    .map(([a, b]) => (byStanding(a, b) < 0 ? { higher: a, lower: b } : { higher: b, lower: a }))
    .sort(
      (a, b) =>
        standing(b.higher) - standing(a.higher) ||
        standing(b.lower) - standing(a.lower) ||
        a.higher.number - b.higher.number,
    )
    .map(({ higher, lower }) => allocateColours(higher, lower, request.initialColour))
    .map(({ white, black }) => [white.id, black.id] as const);
  return { pairing: { pairs, bye: draw.bye?.id ?? null } };
}
