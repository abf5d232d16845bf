import type { Step } from '@scorebook/contracts';

/** One entry of the sheet, standing for the steps `first` to `last` of the game. */
export interface SheetEntry {
  readonly step: Step;
  readonly first: number;
  readonly last: number;
}

/** What one side did before the other acted. */
export interface SheetTurn {
  readonly seat: Step['seat'];
  readonly entries: SheetEntry[];
}

/** A step that the same side's next one repeats in full, as a play repeats its roll, needs no entry of its own. */
export function repeats(step: Step, earlier: Step): boolean {
  const told = Object.entries(earlier.params);
  return step.code !== earlier.code && told.length > 0 && told.every(([name, value]) => step.params[name] === value);
}

export function turnsOf(steps: readonly (Step | null)[]): SheetTurn[] {
  const turns: SheetTurn[] = [];
  steps.forEach((step, index) => {
    if (!step) return;
    let turn = turns.at(-1);
    if (turn?.seat !== step.seat) {
      turn = { seat: step.seat, entries: [] };
      turns.push(turn);
    }
    const previous = turn.entries.at(-1);
    const folded = previous && repeats(step, previous.step) ? turn.entries.pop() : undefined;
    turn.entries.push({ step, first: folded?.first ?? index, last: index });
  });
  return turns;
}
