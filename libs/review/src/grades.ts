import { SEVERITIES, type Decision, type Measure, type ReviewFigures, type Severity } from './analysis';

/** The least loss of each severity. */
const THRESHOLDS: Readonly<Record<Measure, Readonly<Record<Severity, number>>>> = {
  chances: { inaccuracy: 0.05, mistake: 0.1, blunder: 0.15 },
  equity: { inaccuracy: 0.03, mistake: 0.06, blunder: 0.12 },
};
/** Not doubling is a decision only where a double would have cost less than this. */
const CLOSE_CUBE = 0.16;
const DECISIVE_CENTIPAWNS = 1000;

export function severityOf(measure: Measure, loss: number): Severity | null {
  return SEVERITIES.findLast((severity) => loss >= THRESHOLDS[measure][severity]) ?? null;
}

export function winningChance(centipawns: number): number {
  const capped = Math.max(-DECISIVE_CENTIPAWNS, Math.min(centipawns, DECISIVE_CENTIPAWNS));
  return 1 / (1 + Math.exp(-0.00368208 * capped));
}

function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

/** From the winning chances that each move lost. The harmonic mean keeps a long game from hiding a blunder. */
export function accuracyFigures(losses: readonly number[]): ReviewFigures {
  const decisions = losses.length;
  if (decisions === 0) return { decisions };
  const marks = losses.map((loss) => Math.max(1, 103.1668 * Math.exp(-4.354 * loss) - 3.1668));
  return { decisions, accuracy: (total(marks) / decisions + decisions / total(marks.map((mark) => 1 / mark))) / 2 };
}

/** For the player on roll. A pass is always worth 1. */
export interface CubeEquities {
  readonly noDouble: number;
  readonly take: number;
}

export interface Graded {
  readonly decision: Decision;
  readonly loss: number;
}

/** Null for a double that was not made and was not close. */
export function gradeCube({ noDouble, take }: CubeEquities, decision: Exclude<Decision, 'move'>): Graded | null {
  const gainOfDoubling = Math.min(take, 1) - noDouble;
  if (decision === 'no-double' && gainOfDoubling <= -CLOSE_CUBE) return null;
  const losses = { 'no-double': gainOfDoubling, double: -gainOfDoubling, take: take - 1, drop: 1 - take };
  return { decision, loss: Math.max(0, losses[decision]) };
}

export function equityFigures(graded: readonly Graded[], luckOfRolls: readonly number[]): ReviewFigures {
  const decisions = graded.length;
  return {
    decisions,
    ...(decisions > 0 && { pr: (500 * total(graded.map(({ loss }) => loss))) / decisions }),
    cubeErrors: graded.filter(({ decision, loss }) => decision !== 'move' && severityOf('equity', loss)).length,
    luck: total(luckOfRolls),
  };
}
