/** Sorts best first. Those who compare equal keep their order and share the best place. */
export function ranked<Row>(
  rows: readonly Row[],
  compare: (first: Row, second: Row) => number,
): (Row & { rank: number })[] {
  const sorted = [...rows].sort(compare);
  let rank = 1;
  return sorted.map((row, index) => {
    const previous = sorted[index - 1];
    if (previous !== undefined && compare(previous, row) !== 0) rank = index + 1;
    return { ...row, rank };
  });
}
