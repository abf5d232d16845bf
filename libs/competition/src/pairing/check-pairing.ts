import { mustHaveSameColour } from './colours';
import { coloursClash } from './dutch/absolute-criteria';
import { type Field, fieldOf, keptApart, type Player, playerIn, timesMet } from './field';
import type { BrokenRule, Pairing, PairingRequest } from './model';
import { checkTeamPairing } from './teams/review';

/** The rules that a pairing breaks, board by board and then for the bye. Lives has no limits on colours. */
export function checkPairing(request: PairingRequest, pairing: Pairing): BrokenRule[] {
  if (request.table.teams) return checkTeamPairing(request, request.table.teams, pairing);
  const field = fieldOf(request);
  const broken = pairing.pairs.flatMap((players): BrokenRule[] => {
    const [white, black] = [playerIn(field, players[0]), playerIn(field, players[1])];
    return [
      ...(timesMet(white, black) > 0 ? [{ rule: 'rematch', players } as const] : []),
      ...(keptApart(white, black) ? [{ rule: 'forbidden-pair', players } as const] : []),
      ...(request.method === 'dutch' ? brokenColourRules(white, black) : []),
    ];
  });
  if (pairing.bye !== null && !isDueBye(playerIn(field, pairing.bye), field, request.method)) {
    broken.push({ rule: 'second-bye', players: [pairing.bye] });
  }
  return broken;
}

function brokenColourRules(white: Player, black: Player): BrokenRule[] {
  const clash = coloursClash(white, black);
  // In a topscorer's game of the last round, the limits give way when the two cannot both keep to them.
  if (!clash && mustHaveSameColour(white, black)) return [];
  const overLimit = [white, black].filter(
    (player) => player.wants?.strength === 'absolute' && player.wants.colour !== (player === white ? 'white' : 'black'),
  );
  return [
    ...(clash ? [{ rule: 'colour-clash', players: [white.id, black.id] } as const] : []),
    ...overLimit.map((player): BrokenRule => ({ rule: 'colour-run', players: [player.id] })),
  ];
}

function isDueBye(player: Player, field: Field, method: PairingRequest['method']): boolean {
  if (method === 'dutch') return !player.barredFromBye;
  return field.present.every((other) => other.pairingByes >= player.pairingByes);
}
