export interface Figure {
  readonly value: number;
  readonly unit: string;
}

/** One line of the report. */
export interface Row {
  readonly work: string;
  readonly ours: Figure;
  /** The peer or baseline, in the same unit as ours. The ratio is ours divided by this. */
  readonly peer?: { readonly name: string; readonly value: number };
  /** A bound on our figure, or on the ratio. Without one, the row is only reported. */
  readonly target?: { readonly of: 'figure' | 'ratio' } & ({ readonly atLeast: number } | { readonly atMost: number });
}

export interface Workbench {
  /** An empty folder, removed when the benchmark is over. */
  readonly scratch: string;
  /** Small inputs and one run each, to see that a benchmark works. Its figures prove nothing. */
  readonly quick: boolean;
  /** Adds a sentence under the table, such as what the input was. */
  note(sentence: string): void;
}

export interface Benchmark {
  /** What `npm run bench -- NAME` picks it by. */
  readonly name: string;
  /** Throws when a peer is missing or an answer is wrong; the report then says so. */
  run(bench: Workbench): Promise<readonly Row[]>;
}
