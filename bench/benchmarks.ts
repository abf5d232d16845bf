import { draughtsPerft } from './files/draughts-perft';
import type { Benchmark } from './harness/benchmark';

/** In the order of the report. */
export const BENCHMARKS: readonly Benchmark[] = [draughtsPerft];
