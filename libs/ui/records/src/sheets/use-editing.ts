import type { Sheet } from '@scorebook/contracts';
import { useState } from 'react';
import { atEnd, dropLast, type Cursor, type Editing } from './edits';

export interface Editor extends Editing {
  edit(change: (editing: Editing) => Editing): void;
  moveTo(cursor: Cursor): void;
  undo(): void;
}

interface Step extends Editing {
  readonly earlier: Step | null;
}

export function useEditing(initial: Sheet): Editor {
  const [step, setStep] = useState<Step>({ ...atEnd(initial), earlier: null });
  return {
    sheet: step.sheet,
    cursor: step.cursor,
    edit: (change) => setStep((earlier) => ({ ...change(earlier), earlier })),
    moveTo: (cursor) => setStep((latest) => ({ ...latest, cursor })),
    undo: () => setStep((latest) => latest.earlier ?? { ...dropLast(latest), earlier: null }),
  };
}
