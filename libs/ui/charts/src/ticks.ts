/** Round values, about `count` of them, from at or below `low` to at or above `high`. */
export function roundTicks(low: number, high: number, count = 5): number[] {
  const rough = Math.max((high - low) / count, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((times) => times * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(Math.ceil(high / step), first + 1);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** First place, and then every place or round ones. */
export function placeTicks(last: number): number[] {
  return [1, ...roundTicks(1, last, 12).filter((place) => place > 1 && place <= last)];
}
