import type { BySeat } from '@scorebook/games-core';
import type { Ending } from '../game-ui';

/** What to say in place of the board's own status. Null while the board's status agrees with the result. */
export function overruling(ending: Ending | null | undefined, gameOver: boolean, score: BySeat<number>): string | null {
  if (!ending) return null;
  const leader = score[0] === score[1] ? null : Number(score[1] > score[0]);
  return gameOver && leader === ending.winner ? null : ending.text;
}
