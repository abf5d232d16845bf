import type { Dice } from '../model';

export function isDouble(dice: Dice): boolean {
  return dice[0] === dice[1];
}

export function largerFirst(dice: Dice): Dice {
  return dice[0] >= dice[1] ? dice : [dice[1], dice[0]];
}

/** Each order in which a roll can be played, the larger die first. */
export function dieOrders(dice: Dice): readonly (readonly number[])[] {
  const high = Math.max(dice[0], dice[1]);
  const low = Math.min(dice[0], dice[1]);
  if (high === low) return [[high, high, high, high]];
  return [
    [high, low],
    [low, high],
  ];
}

export function formatDice(dice: Dice): string {
  return largerFirst(dice).join('-');
}

/** Reads `53` or `5-3`. */
export function parseDice(text: string): Dice | undefined {
  return /^[1-6]-?[1-6]$/.test(text) ? [Number(text[0]), Number(text[text.length - 1])] : undefined;
}
