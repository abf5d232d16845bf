import { type Player, scoregroups } from '../field';
import type { Pair } from '../matching/maximum-matching';
import type { DeadEnd } from '../model';
import type { UncolouredPairing } from '../seating';
import { findDeadEnd, lowestByeScore } from './absolute-criteria';
import { pairBracket } from './pair-bracket';

/** FIDE C.04.3, in force from 1 February 2026. The players are in order of rank. */
export function pairDutch(players: readonly Player[]): UncolouredPairing | DeadEnd {
  const deadEnd = findDeadEnd(players);
  if (deadEnd !== null) return deadEnd;

  const byeScore = lowestByeScore(players);
  const groups = scoregroups(players);
  const games: Pair<Player>[] = [];
  let movedDown: readonly Player[] = [];
  for (const [index, residents] of groups.entries()) {
    const [next = [], ...lower] = groups.slice(index + 1);
    const score = residents[0]?.score ?? 0;
    const paired = pairBracket({ score, movedDown, residents, next, rest: lower.flat(), byeScore });
    games.push(...paired.games);
    movedDown = paired.downfloaters;
  }
  return { games, bye: movedDown[0] ?? null };
}
