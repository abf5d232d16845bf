import { auditMat } from './files/audit-mat';
import { auditPgn } from './files/audit-pgn';
import { commandStart } from './files/command-start';
import { draughtsPerft } from './files/draughts-perft';
import { swiss } from './files/swiss';
import type { Benchmark } from './harness/benchmark';

/** In the order of the report. */
export const BENCHMARKS: readonly Benchmark[] = [swiss, auditPgn, draughtsPerft, auditMat, commandStart];
