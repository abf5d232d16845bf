import { EMPTY, WHITE, type Position } from '@scorebook/draughts';

/** A piece under its own colour is a spare life. A prisoner counts only for the chance of being freed. */
const RESERVE = { man: 85, king: 110 } as const;
const PRISONER = { man: 30, king: 50 } as const;

/** What the pieces beneath the tops are worth, for White. */
export function buriedScore({ tops, under }: Position): number {
  let score = 0;
  for (let square = 0; square < tops.length; square++) {
    const beneath = under[square] ?? '';
    const isWhiteOnTop = ((tops[square] ?? EMPTY) & WHITE) !== 0;
    for (let index = 0, guards = 1; index < beneath.length; index++) {
      const letter = beneath[index];
      const isWhite = letter === 'w' || letter === 'W';
      const kind = letter === 'W' || letter === 'B' ? 'king' : 'man';
      if (isWhite === isWhiteOnTop) guards++;
      const worth = isWhite === isWhiteOnTop ? RESERVE[kind] : PRISONER[kind] / (guards * guards);
      score += isWhite ? worth : -worth;
    }
  }
  return score | 0;
}
