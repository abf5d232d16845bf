/** Sorts, and parts the rows into groups of equals. Equals keep their order. */
export function splitBy<Row>(rows: readonly Row[], compare: (first: Row, second: Row) => number): Row[][] {
  const groups: Row[][] = [];
  for (const row of rows.toSorted(compare)) {
    const group = groups.at(-1);
    if (group?.[0] !== undefined && compare(group[0], row) === 0) group.push(row);
    else groups.push([row]);
  }
  return groups;
}
