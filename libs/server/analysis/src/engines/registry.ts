import type { Engine } from './engine';
import { gnubg } from './gnubg';
import { stockfish } from './stockfish';

export const ENGINES: readonly Engine[] = [stockfish, gnubg];

export function engineFor(kind: string): Engine | undefined {
  return ENGINES.find((engine) => engine.kind === kind);
}
