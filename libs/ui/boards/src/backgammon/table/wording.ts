import type { CheckerStep, Dice } from '@scorebook/backgammon';
import type { Params } from '@scorebook/games-core';
import { BAR, OFF } from '../places';

/** A whole sentence from the catalogue, under `backgammon.status`. */
export interface Line {
  readonly key: string;
  readonly values?: Params;
}

export function diceText(dice: Dice): string {
  return `${Math.max(...dice)}-${Math.min(...dice)}`;
}

/** A view lacks the board before its last play, so that play is written without hits. */
export function stepsText(steps: readonly CheckerStep[]): string {
  return steps.map(([from, to]) => `${from === BAR ? 'bar' : from}/${to === OFF ? 'off' : to}`).join(' ');
}
