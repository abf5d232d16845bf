import { backgammonUi } from './backgammon/backgammon-ui';
import backgammonEn from './backgammon/messages/en.json';
import type { GameUi } from './game-ui';

export const GAME_UIS: readonly GameUi[] = [backgammonUi];

/** next-intl messages by locale, with one namespace for each kind of game. */
export const boardMessages = {
  en: { backgammon: backgammonEn },
};

export function findGameUi(kind: string): GameUi | undefined {
  return GAME_UIS.find((ui) => ui.kind === kind);
}
