import type { Payout, Prize, Prizes, PrizeShare } from '@scorebook/contracts';
import { useMoneyText, useNames, type NameOf } from '@scorebook/ui-text';
import { useFormatter } from 'next-intl';
import { useText } from '../messages';

export interface PrizeText {
  label(prize: Prize): string;
  /** Its amount, and what it is in kind. */
  value(prize: Prize): string;
  /** All that a winner takes home. */
  gets(payout: Payout): string;
  /** The prizes behind that, with their arithmetic unless it is `brief`. */
  why(payout: Payout, brief?: boolean): string[];
  /** How ties are shared, and how the money adds up. */
  readonly notes: string[];
  readonly name: NameOf;
}

export function usePrizeText({ items = [], money = null }: Partial<Prizes> = {}): PrizeText {
  const t = useText('prizes');
  const format = useFormatter();
  const amountText = useMoneyText(money?.currency);
  const label: PrizeText['label'] = (prize) => prize.label ?? t('prizes.types.special');
  const prizesOf = ({ prizes }: PrizeShare): Prize[] => prizes.flatMap((index) => items[index] ?? []);

  function why(share: PrizeShare, brief: boolean): string {
    const { among: count, amount, ownPlace } = share;
    const prizes = format.list(prizesOf(share).map(label));
    if (count === 1) return prizes;
    if (brief || amount === null) return t('prizes.why.shared', { prizes, count });
    const pool = amountText(prizesOf(share).reduce((sum, prize) => sum + (prize.amount ?? 0), 0));
    return ownPlace === undefined
      ? t('prizes.why.equal', { prizes, count, pool })
      : t('prizes.why.hort', { prizes, count, pool, own: amountText(ownPlace) });
  }

  function inKind(share: PrizeShare): string[] {
    const values = prizesOf(share).flatMap(({ value }) => value ?? []);
    return values.length > 0 && share.among > 1 ? [t('prizes.shareOf', { values: format.list(values) })] : values;
  }

  return {
    label,
    value: ({ amount, value }) => [amount && amountText(amount), value].filter(Boolean).join(' + '),
    gets: ({ amount, shares }) => [amount && amountText(amount), ...shares.flatMap(inKind)].filter(Boolean).join(' + '),
    why: ({ shares }, brief = false) => shares.map((share) => why(share, brief)),
    notes: money
      ? [
          t(money.paid === money.total ? 'prizes.allPaid' : 'prizes.partPaid', {
            total: amountText(money.total),
            paid: amountText(money.paid),
            left: amountText(money.total - money.paid),
          }),
          t(`prizes.sharing.${money.sharing}.rule`),
          t('prizes.moneyRule'),
        ]
      : [t('prizes.rule')],
    name: useNames(),
  };
}
