/** As in "1–15, 61". */
export function tableRuns(tables: readonly number[]): string {
  const runs: [first: number, last: number][] = [];
  for (const table of tables.toSorted((a, b) => a - b)) {
    const run = runs.at(-1);
    if (run?.[1] === table - 1) run[1] = table;
    else runs.push([table, table]);
  }
  return runs.map(([first, last]) => (first === last ? first : `${first}–${last}`)).join(', ');
}
