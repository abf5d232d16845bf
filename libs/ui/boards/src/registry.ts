import type { AbstractIntlMessages } from 'next-intl';
import { backgammonUi } from './backgammon/backgammon-ui';
import type { Catalogues, GameUi } from './game-ui';

export const GAME_UIS: readonly GameUi[] = [backgammonUi];

function messagesIn(locale: keyof Catalogues): AbstractIntlMessages {
  return Object.fromEntries(GAME_UIS.map(({ kind, messages }) => [kind, messages[locale]]));
}

/** next-intl messages by locale, with one namespace for each kind of game. */
export const boardMessages: Catalogues = { en: messagesIn('en') };

export function findGameUi(kind: string): GameUi | undefined {
  return GAME_UIS.find((ui) => ui.kind === kind);
}
