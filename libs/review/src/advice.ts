import type { Level } from '@scorebook/games-core';
import type { Severity } from './analysis';
import { severityOf, type CubeEquities } from './grades';

/** What a line's value is counted in. */
export const UNITS = ['pawns', 'men', 'equity'] as const;
export type Unit = (typeof UNITS)[number];

/** All for the side that moves. */
export interface AdvisedLine {
  /** The move, and what the engine expects to follow. */
  readonly moves: string[];
  readonly chance: number;
  readonly value: number;
  /** The winner's moves to a forced end. Less than 0 where the mover loses. */
  readonly winIn?: number;
}

/** For the player who doubles, or could. */
export interface CubeAdvice extends CubeEquities {
  readonly chance: number;
  /** The points that the game is worth as it stands, with no cube and no score. */
  readonly points: number;
  readonly action: 'no-double' | 'too-good' | 'double-take' | 'double-pass';
}

export interface Advice {
  readonly engine: { readonly name: string; readonly depth: number; readonly unproven?: true };
  readonly unit: Unit;
  /** The best first. */
  readonly lines: AdvisedLine[];
  readonly cube: CubeAdvice | null;
}

/** A search ends at whichever comes first. GNU Backgammon goes by the depth alone. */
export interface Effort {
  readonly lines: number;
  readonly milliseconds: number;
  readonly depth?: number;
}

/** More than any count of pieces, so that a forced win comes before every other line. */
const WON = 1000;

export function forcedValue(winIn: number): number {
  return winIn > 0 ? WON - winIn : -WON - winIn;
}

export function gradeOf({ chance, value }: AdvisedLine, { unit, lines: [best] }: Advice): Severity | null {
  if (!best) return null;
  return unit === 'equity' ? severityOf('equity', best.value - value) : severityOf('chances', best.chance - chance);
}

export function cubeAction({ noDouble, take }: CubeEquities): CubeAdvice['action'] {
  if (Math.min(take, 1) > noDouble) return take > 1 ? 'double-pass' : 'double-take';
  return noDouble >= 1 && take > 1 ? 'too-good' : 'no-double';
}

export interface Strength extends Effort {
  /** It picks by lot among the lines that are no further than this behind the best. */
  readonly slack: number;
}

const BY_PIECES: Readonly<Record<Level, Strength>> = {
  1: { depth: 1, lines: 12, slack: 3, milliseconds: 500 },
  2: { depth: 3, lines: 6, slack: 0.9, milliseconds: 500 },
  3: { depth: 6, lines: 3, slack: 0.2, milliseconds: 500 },
  4: { lines: 1, slack: 0, milliseconds: 1000 },
};

const BY_EQUITY: Readonly<Record<Level, Strength>> = {
  1: { depth: 0, lines: 12, slack: 0.3, milliseconds: 500 },
  2: { depth: 0, lines: 6, slack: 0.1, milliseconds: 500 },
  3: { depth: 0, lines: 1, slack: 0, milliseconds: 500 },
  4: { depth: 2, lines: 1, slack: 0, milliseconds: 1000 },
};

export function strengthOf(kind: string, level: Level): Strength {
  return (kind === 'backgammon' ? BY_EQUITY : BY_PIECES)[level];
}

/** `lot` is from 0 up to 1. A forced win is never put off, or a weak level would not finish its games. */
export function pickLine(lines: readonly AdvisedLine[], slack: number, lot: number): AdvisedLine | undefined {
  const [best] = lines;
  if (!best || (best.winIn ?? 0) > 0) return best;
  const close = lines.filter(({ value }) => best.value - value <= slack);
  return close[Math.floor(lot * close.length)];
}
