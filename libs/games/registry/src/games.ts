import { backgammon } from '@scorebook/backgammon';
import type { Game } from '@scorebook/games-core';

// prettier-ignore
export const GAMES: readonly Game[] = [
  backgammon,
];

export function findGame(kind: string): Game | undefined {
  return GAMES.find((game) => game.kind === kind);
}
