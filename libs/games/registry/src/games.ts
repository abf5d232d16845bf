import { backgammon } from '@scorebook/backgammon';
import { chess } from '@scorebook/chess';
import { draughts } from '@scorebook/draughts';
import type { Game } from '@scorebook/games-core';

// prettier-ignore
export const GAMES: readonly Game[] = [
  backgammon,
  chess,
  draughts,
];

export function findGame(kind: string): Game | undefined {
  return GAMES.find((game) => game.kind === kind);
}

/** The game as it was played under that version of its rules. */
export function findRules(kind: string, version: number): Game | undefined {
  const game = findGame(kind);
  return game && [game, ...(game.earlierVersions ?? [])].find(({ rulesVersion }) => rulesVersion === version);
}
