import type { Step } from '@scorebook/contracts';
import type { Entry } from './lines';

/** One row of the sheet: a pair of moves, a move by itself, or something that is no move and has no number. */
export interface SheetRow {
  readonly number: number | null;
  readonly first: number;
  readonly last: number;
}

export function numberOf(step: Step | null): number | null {
  return step?.code === 'move' ? Number(step.params['number']) : null;
}

/** Whether this is the second side's half of a numbered move. */
export function isReply(step: Step | null): boolean {
  return Number(step?.params['side']) === 1;
}

/** Whether text or other lines come between this entry and the next. */
export function isAnnotated({ comment, variations }: Entry): boolean {
  return Boolean(comment || variations?.length);
}

export function rowsOf(entries: readonly Entry[]): SheetRow[] {
  const rows: SheetRow[] = [];
  entries.forEach(({ step, preface }, index) => {
    const number = numberOf(step);
    const before = entries[index - 1];
    const opened = before && numberOf(before.step) === number && !isReply(before.step) && !isAnnotated(before);
    const joins = number !== null && opened && isReply(step) && !preface;
    if (joins) rows.pop();
    rows.push({ number, first: joins ? index - 1 : index, last: index });
  });
  return rows;
}
