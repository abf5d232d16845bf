import { TIEBREAKS, type Tiebreak } from './model';

/** Takes any case, and FIDE's `BH/C1` for `BH-C1`. */
export function parseTiebreak(text: string): Tiebreak | undefined {
  const code = text.trim().toUpperCase().replace('/', '-');
  return TIEBREAKS.find((tiebreak) => tiebreak === code);
}

/** Buchholz, Solkoff and their relatives say nothing when all have the same opponents (C.07, Art. 8). */
export function suitsRoundRobin(tiebreak: Tiebreak): boolean {
  return !/^(BH|FB|AOB|SOL)/.test(tiebreak);
}
