import { backgammonUi } from './backgammon/backgammon-ui';
import { chessUi } from './chess/chess-ui';
import { draughtsUi } from './draughts/draughts-ui';
import type { Catalogues, GameUi } from './shared/game-ui';
import sharedEn from './shared/messages/en.json';

export const GAME_UIS: readonly GameUi[] = [backgammonUi, chessUi, draughtsUi];

const NAMESPACES: readonly (readonly [string, Catalogues])[] = [
  ...GAME_UIS.map(({ kind, messages }) => [kind, messages] as const),
  ['boards', { en: sharedEn, hu: async () => (await import('./shared/messages/hu.json')).default }],
];

/** next-intl messages by locale, with one namespace for each kind of game and `boards` for what they share. */
export const boardMessages: Catalogues = {
  en: Object.fromEntries(NAMESPACES.map(([name, { en }]) => [name, en])),
  hu: async () => Object.fromEntries(await Promise.all(NAMESPACES.map(async ([name, { hu }]) => [name, await hu()]))),
};

export function findGameUi(kind: string): GameUi | undefined {
  return GAME_UIS.find((ui) => ui.kind === kind);
}
