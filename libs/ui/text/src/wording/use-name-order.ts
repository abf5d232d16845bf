import { useLocale } from 'next-intl';
import { useMemo } from 'react';

/** Compares names in the viewer's alphabet, where Hungarian has Cukor before Csaba, and Oszkár before Ödön. */
export function useNameOrder(): (first: string, second: string) => number {
  const locale = useLocale();
  return useMemo(() => new Intl.Collator(locale, { numeric: true }).compare, [locale]);
}
