import { useFormatter } from 'next-intl';

/** Always two decimals, so that a column of scores lines up. */
export function useScoreText(): (score: number) => string {
  const format = useFormatter();
  return (score) => format.number(score, { minimumFractionDigits: 2, maximumFractionDigits: 2, useGrouping: false });
}
