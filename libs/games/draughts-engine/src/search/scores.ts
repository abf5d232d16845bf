import { MAN } from '../evaluation/square-values';
import type { SearchValue } from '../model';

/** A win scores this, less the plies that it takes. */
export const WIN = 30_000;
/** No evaluation reaches it. */
export const DECIDED = 29_000;
export const DRAW = 0;

/** The curve is a convention: a lead of 100 is 73%, and one of 200 is 88%. */
export function valueOf(score: number): SearchValue {
  const size = Math.abs(score);
  if (size >= DECIDED) return { score, chance: score > 0 ? 1 : 0, winIn: Math.sign(score) * (WIN - size) };
  return { score, chance: 1 / (1 + Math.exp(-score / MAN)), winIn: null };
}
