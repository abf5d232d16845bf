import type { RatingPool } from '@scorebook/contracts';
import { GAME_UIS } from '@scorebook/ui-boards';
import { Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRatingText } from './use-rating-text';

export const ALL_POOLS: readonly RatingPool[] = GAME_UIS.flatMap(({ kind, variants }) =>
  variants.map((variant) => ({ kind, variant })),
);

export function poolName({ kind, variant }: RatingPool): string {
  return `${kind}/${variant}`;
}

interface PoolFieldProps {
  pools: readonly RatingPool[];
  value: RatingPool;
  onChange: (pool: RatingPool) => void;
}

export function PoolField({ pools, value, onChange }: PoolFieldProps): ReactNode {
  const text = useRatingText();
  const offered = new Map(
    [...pools, value].map(({ kind, variant }) => [poolName({ kind, variant }), { kind, variant }]),
  );
  return (
    <Field label={useText('common')('game')}>
      <select value={poolName(value)} onChange={({ target }) => onChange(offered.get(target.value) ?? value)}>
        {[...offered].map(([name, pool]) => (
          <option key={name} value={name}>
            {text.pool(pool)}
          </option>
        ))}
      </select>
    </Field>
  );
}
