import { allocateColours } from './colours';
import { fieldOf, type Player, playerIn } from './field';
import { floatBetween } from './history';
import type { BoardExplanation, Float, Pairing, PairingRequest, PlayerExplanation } from './model';
import { explainTeamPairing } from './teams/review';

/** One explanation for each pair, in order, and then one for the bye. */
export function explainPairing(request: PairingRequest, pairing: Pairing): BoardExplanation[] {
  if (request.table.teams) return explainTeamPairing(request, request.table.teams, pairing);
  const field = fieldOf(request);
  const boards = pairing.pairs.map(([whiteId, blackId]): BoardExplanation => {
    const [white, black] = [playerIn(field, whiteId), playerIn(field, blackId)];
    const decision = allocateColours(white, black, request.initialColour);
    return {
      players: [
        describe(white, floatBetween(white.score, black.score)),
        describe(black, floatBetween(black.score, white.score)),
      ],
      colourRule: decision.white === white ? decision.rule : 'manual',
    };
  });
  if (pairing.bye !== null)
    boards.push({ players: [describe(playerIn(field, pairing.bye), 'down')], colourRule: null });
  return boards;
}

function describe(player: Player, float: Float): PlayerExplanation {
  return {
    player: player.id,
    points: player.points / 10,
    virtualPoints: player.virtualPoints / 10,
    losses: player.losses,
    colours: player.colours,
    wants: player.wants,
    floats: [float, ...player.floats],
  };
}
