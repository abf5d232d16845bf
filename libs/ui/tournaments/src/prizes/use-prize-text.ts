import type { Prize } from '@scorebook/contracts';
import { useNames, type NameOf } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import { useText } from '../messages';

export interface PrizeText {
  label(prize: Prize): string;
  /** Also says among how many it is shared. */
  value(prize: Prize): string;
  winners(prize: Prize): string;
  readonly name: NameOf;
}

export function usePrizeText(): PrizeText {
  const t = useText('prizes');
  const format = useFormatter();
  const name = useNames();
  return {
    label: ({ label }) => label ?? t('prizes.types.special'),
    value: ({ value, winners: { length } }) =>
      [value, length > 1 && t('prizes.shared', { count: length })].filter(Boolean).join(', '),
    winners: ({ winners }) => (winners.length > 0 ? format.list(winners.map(name)) : t('prizes.nobody')),
    name,
  };
}
