import { draughtsReviewer } from './draughts-review';
import type { Engine, Reviewer } from './engine';
import { gnubg } from './gnubg';
import { stockfish } from './stockfish';

/** Those that are programs of their own. */
export const ENGINES: readonly Engine[] = [stockfish, gnubg];

export function engineFor(kind: string): Engine | undefined {
  return ENGINES.find((engine) => engine.kind === kind);
}

export function reviewerFor(kind: string): Reviewer | undefined {
  return kind === draughtsReviewer.kind ? draughtsReviewer : engineFor(kind);
}
