import { findGameUi, GAME_UIS } from '@scorebook/ui-boards';
import { usePreference } from '@scorebook/ui-kit';
import { defaultChoice } from '../game-choice/game-fields';

/** What was played. */
export interface Terms {
  readonly kind: string;
  readonly variant: string;
  readonly length: number;
}

export function usualTerms(game?: string): Terms {
  const { kind, variant = findGameUi(kind)?.variants[0] ?? '', length = 1 } = defaultChoice(game);
  return { kind, variant, length };
}

const ALL_TERMS = GAME_UIS.flatMap(({ kind, variants, lengthChoices }) =>
  variants.flatMap((variant) => lengthChoices.map((length): Terms => ({ kind, variant, length }))),
);

function keyOf({ kind, variant, length }: Terms): string {
  return `${kind} ${variant} ${length}`;
}

/** Those that were last chosen in this browser or, before that, those of the latest match. */
export function useLastTerms(latest: Terms | undefined): [Terms, (terms: Terms) => void] {
  const [last, remember] = usePreference('scorebook.result-terms', ['', ...ALL_TERMS.map(keyOf)]);
  const wanted = last || (latest && keyOf(latest));
  return [
    ALL_TERMS.find((terms) => keyOf(terms) === wanted) ?? usualTerms(latest?.kind),
    (terms) => remember(keyOf(terms)),
  ];
}
