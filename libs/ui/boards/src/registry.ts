import type { AbstractIntlMessages } from 'next-intl';
import { backgammonUi } from './backgammon/backgammon-ui';
import { chessUi } from './chess/chess-ui';
import { draughtsUi } from './draughts/draughts-ui';
import type { Catalogues, GameUi } from './game-ui';
import sharedEn from './shared/messages/en.json';

export const GAME_UIS: readonly GameUi[] = [backgammonUi, chessUi, draughtsUi];

function messagesIn(locale: keyof Catalogues): AbstractIntlMessages {
  return Object.fromEntries(GAME_UIS.map(({ kind, messages }) => [kind, messages[locale]]));
}

/** next-intl messages by locale, with one namespace for each kind of game and `boards` for what they share. */
export const boardMessages: Catalogues = { en: { ...messagesIn('en'), boards: sharedEn } };

export function findGameUi(kind: string): GameUi | undefined {
  return GAME_UIS.find((ui) => ui.kind === kind);
}
