import { backgammonUi } from './backgammon/backgammon-ui';
import { chessUi } from './chess/chess-ui';
import { draughtsUi } from './draughts/draughts-ui';
import type { BoardCatalogue, GameUi } from './shared/game-ui';

export const GAME_UIS: readonly GameUi[] = [backgammonUi, chessUi, draughtsUi];

const NAMESPACES: readonly (readonly [string, BoardCatalogue])[] = [
  ...GAME_UIS.map(({ kind, messages }) => [kind, messages] as const),
  ['boards', async (language) => (await import(`./shared/messages/${language}.json`)).default],
];

/** next-intl messages, with one namespace for each kind of game and `boards` for what they share. */
export const boardMessages: BoardCatalogue = async (language) =>
  Object.fromEntries(await Promise.all(NAMESPACES.map(async ([name, load]) => [name, await load(language)])));

export function findGameUi(kind: string): GameUi | undefined {
  return GAME_UIS.find((ui) => ui.kind === kind);
}
