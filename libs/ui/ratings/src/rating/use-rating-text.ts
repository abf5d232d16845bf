import type { RatingPool, ShownRating } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';
import { useGameText } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import { useText } from '../messages';

export interface RatingText {
  /** Whole points, and a question mark while provisional. */
  rating(shown: Pick<ShownRating, 'rating' | 'provisional'>): string;
  signed(value: number, decimals?: number): string;
  pool(pool: RatingPool): string;
}

export function useRatingText(): RatingText {
  const t = useText('ratings');
  const format = useFormatter();
  const game = useGameText();
  return {
    rating: ({ rating, provisional }) => `${Math.round(rating)}${provisional ? '?' : ''}`,
    signed: (value, decimals = 0) =>
      format
        .number(value, { signDisplay: 'exceptZero', maximumFractionDigits: decimals, useGrouping: false })
        .replace('-', '−'),
    pool({ kind, variant, speed }) {
      const name = findGameUi(kind)?.variants.length === 1 ? game.name(kind) : game.variant(kind, variant);
      return speed ? t('speeds.pool', { game: name, speed }) : name;
    },
  };
}
