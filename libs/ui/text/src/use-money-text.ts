import { useFormatter } from 'next-intl';

/** A whole amount has no decimals, and any other has two. */
export function useMoneyText(currency: string | undefined): (amount: number) => string {
  const format = useFormatter();
  return (amount) => {
    const digits = Math.round(100 * amount) % 100 === 0 ? 0 : 2;
    const style = currency ? ({ style: 'currency', currency } as const) : {};
    return format.number(amount, { ...style, minimumFractionDigits: digits, maximumFractionDigits: digits });
  };
}
