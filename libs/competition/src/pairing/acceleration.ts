import type { Scoring } from '../crosstable';
import type { PairingRules } from './model';

/** FIDE C.04.7. The players are in order of pairing numbers. */
export function bakuAcceleration(
  players: readonly string[],
  rounds: number,
  scoring: Scoring,
): PairingRules['acceleration'] {
  const groupA = players.slice(0, 2 * Math.ceil(players.length / 4));
  const accelerated = Math.ceil(rounds / 2);
  const withFullPoints = Math.ceil(accelerated / 2);
  return [
    { players: groupA, firstRound: 1, lastRound: withFullPoints, points: scoring.win },
    { players: groupA, firstRound: withFullPoints + 1, lastRound: accelerated, points: scoring.draw },
  ].filter((span) => span.players.length > 0 && span.firstRound <= span.lastRound);
}
