import type { MemberRating, RatingPool } from '@scorebook/contracts';
import { poolName, useRatingText } from '@scorebook/ui-ratings';
import type { ReactNode } from 'react';
import { useText } from './messages';
import styles from './player.module.css';

interface RatingTilesProps {
  ratings: readonly MemberRating[];
  chosen: MemberRating | undefined;
  onChoose: (pool: RatingPool) => void;
}

export function RatingTiles({ ratings, chosen, onChoose }: RatingTilesProps): ReactNode {
  const t = useText('player');
  const text = useRatingText();
  return (
    <div className={styles.tiles} role="group" aria-label={t('ratings')}>
      {ratings.map((rating) => (
        <button
          key={poolName(rating)}
          type="button"
          className={styles.tile}
          aria-pressed={rating === chosen}
          onClick={() => onChoose({ kind: rating.kind, variant: rating.variant, speed: rating.speed })}
        >
          <span>{text.pool(rating)}</span>
          <b>{text.rating(rating)}</b>
          <small>{t(rating.provisional ? 'ratedProvisional' : 'rated', { count: rating.games })}</small>
        </button>
      ))}
    </div>
  );
}
