export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const found = sorted[Math.max(0, Math.ceil(share * sorted.length) - 1)];
  if (found === undefined) throw new Error('Nothing was measured.');
  return found;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

/** Runs the contenders in turns, so that a slow spell of the machine hits them alike, and gives each one's samples. */
export async function inTurns<Samples extends Record<string, unknown>>(
  runs: number,
  contenders: { readonly [Name in keyof Samples]: () => Promise<Samples[Name]> },
): Promise<{ [Name in keyof Samples]: Samples[Name][] }> {
  const names: (keyof Samples)[] = Object.keys(contenders);
  const samples = {} as { [Name in keyof Samples]: Samples[Name][] };
  for (const name of names) samples[name] = [];
  for (let run = 0; run < runs; run++) for (const name of names) samples[name].push(await contenders[name]());
  return samples;
}

export function medianOf<Field extends string>(samples: readonly Record<Field, number>[], field: Field): number {
  return median(samples.map((sample) => sample[field]));
}
