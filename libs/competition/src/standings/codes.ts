import { TEAM_TIEBREAKS, TIEBREAKS, type Tiebreak } from './model';

export function tiebreaksFor(teams: unknown): readonly Tiebreak[] {
  return teams ? TEAM_TIEBREAKS : TIEBREAKS;
}

/** Takes any case, and FIDE's `BH/C1` for `BH-C1`. */
export function parseTiebreak(text: string, among: readonly Tiebreak[] = TIEBREAKS): Tiebreak | undefined {
  const code = text.trim().toUpperCase().replace('/', '-');
  return among.find((tiebreak) => tiebreak.toUpperCase() === code);
}

/** Buchholz, Solkoff and their relatives say nothing when all have the same opponents (C.07, Art. 8). */
export function suitsRoundRobin(tiebreak: Tiebreak): boolean {
  return !/^(BH|FB|AOB|SOL|SSSC)/.test(tiebreak);
}
