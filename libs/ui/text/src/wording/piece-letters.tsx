import { findGameUi } from '@scorebook/ui-boards';
import { usePreference } from '@scorebook/ui-kit';
import { useLocale } from 'next-intl';
import { createContext, useContext, type ReactNode } from 'react';

/** A board that takes typed moves takes English letters, so it also shows those. */
const Letters = createContext('en');

/** The notation that was last chosen for a score sheet in this browser, or else the language's own. */
export function usePieceLetters(): [string, (notation: string) => void] {
  const locale = useLocale();
  const [chosen, choose] = usePreference<string>('piece-letters', ['', 'en', 'hu']);
  return [chosen || locale, choose];
}

/** Moves inside are shown with the reader's piece letters. */
export function OwnPieceLetters({ children }: { children: ReactNode }): ReactNode {
  return <Letters value={usePieceLetters()[0]}>{children}</Letters>;
}

/** Spells a recorded move for the reader. */
export function useMoveSpelling(): (kind: string, move: string) => string {
  const notation = useContext(Letters);
  return (kind, move) => findGameUi(kind)?.spell?.(move, notation) ?? move;
}
