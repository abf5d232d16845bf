import type { GameChoice } from '@scorebook/contracts';
import { GAME_UIS } from '@scorebook/ui-boards';
import { usePreference } from '@scorebook/ui-kit';
import { linkedChoice } from '@scorebook/ui-play';

const queryOf = (kind: string, variant = ''): string => String(new URLSearchParams({ kind, variant }));

const GAMES = GAME_UIS.flatMap(({ kind, variants }) => ['', ...variants].map((variant) => queryOf(kind, variant)));

/** The game of the tournament that was last set up in this browser, since most clubs play only one. */
export function useLastGame(): [GameChoice, (choice: GameChoice) => void] {
  const [last, remember] = usePreference('scorebook.game', ['', ...GAMES]);
  return [linkedChoice(new URLSearchParams(last)), ({ kind, variant }) => remember(queryOf(kind, variant))];
}
