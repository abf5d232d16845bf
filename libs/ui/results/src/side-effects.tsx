import type { Preview } from '@scorebook/contracts';
import { usePrizes } from '@scorebook/ui-api';
import { Facts, Muted } from '@scorebook/ui-kit';
import { Figures, useRatingText } from '@scorebook/ui-ratings';
import { useFormats, useMoneyText, useNames } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from './messages';
import type { RulingFormProps } from './ruling-fields';

export function PrizeChanges({
  form,
  prizes,
  prizeMoney,
}: { form: RulingFormProps } & Pick<Preview, 'prizes' | 'prizeMoney'>): ReactNode {
  const t = useText('result');
  const { list } = useFormats();
  const { items: listed, money } = usePrizes(form.tournament.id).data ?? {};
  const amount = useMoneyText(money?.currency);
  const names = (ids: readonly string[]): string => list(ids.map(form.entrants.name)) || t('preview.nobody');
  if (!listed) return null;
  return (
    <>
      <h3>{t('preview.prizes')}</h3>
      <Facts
        items={[
          ...prizeMoney.map(({ player, before, after }): [string, string] => [
            names([player]),
            t('preview.change', { from: amount(before), to: amount(after) }),
          ]),
          ...prizes
            .filter(({ prize }) => !listed[prize]?.amount)
            .map(({ prize, before, after }): [string, string] => [
              listed[prize]?.label ?? '',
              t('preview.change', { from: names(before), to: names(after) }),
            ]),
        ]}
      />
    </>
  );
}

export function RatingChanges({ ratings }: Pick<Preview, 'ratings'>): ReactNode {
  const t = useText('result');
  const nameOf = useNames();
  const text = useRatingText();
  const gain = (points: number | null): string => (points === null ? t('preview.none') : text.signed(points));
  return (
    <>
      <h3>{t('preview.ratings')}</h3>
      <Figures
        items={ratings.map(({ player, before, after }) => [
          nameOf(player),
          t('preview.change', { from: gain(before), to: gain(after) }),
        ])}
      />
      <Muted>{t('preview.later')}</Muted>
    </>
  );
}
