import type { RatingPool, Speed } from '@scorebook/contracts';
import { GAME_UIS } from '@scorebook/ui-boards';
import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRatingText } from './use-rating-text';

export const ALL_POOLS: readonly RatingPool[] = GAME_UIS.flatMap(({ kind, variants }) =>
  variants.map((variant) => ({ kind, variant })),
);

export const SPEEDS: readonly Speed[] = ['blitz', 'rapid', 'classical'];

export function poolName({ kind, variant, speed }: RatingPool): string {
  return [kind, variant, speed].filter(Boolean).join('/');
}

interface PoolFieldProps {
  pools: readonly RatingPool[];
  value: RatingPool;
  onChange: (pool: RatingPool) => void;
}

/** Offers games and variants, whatever their speeds. */
export function PoolField({ pools, value, onChange }: PoolFieldProps): ReactNode {
  const text = useRatingText();
  const offered = new Map(
    [...pools, value].map(({ kind, variant }) => [poolName({ kind, variant }), { kind, variant }]),
  );
  return (
    <Field label={useText('common')('game')}>
      <select
        value={poolName({ ...value, speed: undefined })}
        onChange={({ target }) => onChange(offered.get(target.value) ?? value)}
      >
        {[...offered].map(([name, pool]) => (
          <option key={name} value={name}>
            {text.pool(pool)}
          </option>
        ))}
      </select>
    </Field>
  );
}
