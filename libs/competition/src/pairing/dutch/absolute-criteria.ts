import { mustHaveSameColour } from '../colours';
import { keptApart, type Player, scoregroups, timesMet } from '../field';
import type { DeadEnd } from '../model';
import { type Allowed, allowing, seatAll, strandedPlayers } from '../seating';

const CAUSES = ['forbidden-pairs', 'colours', 'bye', 'rematches'] as const;

type Cause = (typeof CAUSES)[number];

/** C3. */
export function coloursClash(a: Player, b: Player): boolean {
  return mustHaveSameColour(a, b) && !a.topscorer && !b.topscorer;
}

/** C1, C3 and the organiser's wishes. */
export function mayMeet(a: Player, b: Player, setAside?: Cause): boolean {
  return (
    (timesMet(a, b) === 0 || setAside === 'rematches') &&
    (!keptApart(a, b) || setAside === 'forbidden-pairs') &&
    (!coloursClash(a, b) || setAside === 'colours')
  );
}

/** C2 and C5. */
export function mayHaveBye(player: Player, byeScore: number): boolean {
  return player.score === byeScore && !player.barredFromBye;
}

/** C5: the lowest score on which the bye leaves a legal round. Minus infinity for an even field. */
export function lowestByeScore(players: readonly Player[]): number {
  if (players.length % 2 === 0) return -Infinity;
  const leavesLegalRound = ({ score }: Player): boolean =>
    seatAll(
      players,
      allowing(mayMeet, (player) => mayHaveBye(player, score)),
    ) !== null;
  const candidates = scoregroups(players).flatMap((group) => group.find((player) => !player.barredFromBye) ?? []);
  return candidates.findLast(leavesLegalRound)?.score ?? -Infinity;
}

/** Null when the round can be paired. */
export function findDeadEnd(players: readonly Player[]): DeadEnd | null {
  if (seatAll(players, rulesWithout()) !== null) return null;
  return {
    cause: CAUSES.find((cause) => seatAll(players, rulesWithout(cause)) !== null) ?? 'several',
    players: strandedPlayers(players, rulesWithout()),
  };
}

function rulesWithout(setAside?: Cause): Allowed {
  return allowing(
    (a, b) => mayMeet(a, b, setAside),
    (player) => !player.barredFromBye || setAside === 'bye',
  );
}
