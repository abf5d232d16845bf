import type { Tournament } from '@scorebook/contracts';
import { isInRound, type Board } from '@scorebook/ui-fixtures';
import { hasDraws, sameOutcome, type Way } from '@scorebook/ui-results';
import { useState } from 'react';
import { flushSync } from 'react-dom';
import { outcomeFor, useResultKeys, type Command, type ResultCommand } from './keys';
import type { EntryQueue } from './use-entry-queue';

export interface Desk {
  readonly highlighted: Board | undefined;
  /** The board whose result the undo key takes back. */
  readonly undoable: Board | undefined;
  /** A key would have replaced the highlighted board's result, which takes a correction. */
  readonly blocked: boolean;
  /** The arbiter has moved the highlight, so the page may scroll after it. */
  readonly moved: boolean;
  readonly dialog: { readonly id: string; readonly way: Way } | undefined;
  run(command: Command): void;
  highlight(board: Board): void;
  open(board: Board): void;
  closeDialog(): void;
}

/** The highlight, and what each key does. Only the arbiter moves the highlight: a live update never does. */
export function useDesk(tournament: Tournament, boards: readonly Board[], queue: EntryQueue): Desk {
  const [cursor, setCursor] = useState<string>();
  const [entered, setEntered] = useState<readonly string[]>([]);
  const [blockedAt, setBlockedAt] = useState<string>();
  const [moved, setMoved] = useState(false);
  const [dialog, setDialog] = useState<Desk['dialog']>();

  const isOpen = (board: Board): boolean => queue.outcomeOf(board) === null;
  const index = boards.findIndex(({ id }) => id === cursor);
  const highlighted = boards[index];
  const firstOpen = boards.find(isOpen);
  if (!highlighted && firstOpen) setCursor(firstOpen.id);

  const latestFirst = entered.toReversed().flatMap((id) => boards.find((board) => board.id === id) ?? []);
  const undoable = [...(highlighted ? [highlighted] : []), ...latestFirst].find((board) => !isOpen(board));

  function moveTo(board: Board | undefined): void {
    setCursor(board?.id);
    setMoved(true);
    setBlockedAt(undefined);
  }

  function moveOn(): void {
    moveTo([...boards.slice(index + 1), ...boards.slice(0, Math.max(index, 0))].find(isOpen));
  }

  function enter(command: ResultCommand): void {
    if (!highlighted || (command === 'draw' && !hasDraws(tournament))) return;
    const outcome = outcomeFor(command, highlighted);
    if (isOpen(highlighted)) {
      queue.add({ board: highlighted, outcome });
      setEntered([...entered, highlighted.id]);
    } else if (!sameOutcome(outcome, queue.outcomeOf(highlighted))) {
      return setBlockedAt(highlighted.id);
    }
    moveOn();
  }

  function undo(board: Board): void {
    const unsaved = queue.pending.some((entry) => entry.board.id === board.id);
    const earlier = isInRound(tournament, board) && board.round < tournament.published;
    const weighty = !board.canUndo || board.corrected || board.dependents.length > 0 || earlier;
    moveTo(board);
    if (weighty && !unsaved) setDialog({ id: board.id, way: board.canUndo ? 'undo' : 'table' });
    else queue.add({ board, outcome: null });
  }

  function open(board: Board): void {
    moveTo(board);
    setDialog({ id: board.id, way: 'table' });
  }

  function run(command: Command): void {
    switch (command) {
      case 'up':
        return moveTo(highlighted ? boards[Math.max(index - 1, 0)] : boards.at(-1));
      case 'down':
        return moveTo(boards[Math.min(index + 1, boards.length - 1)]);
      case 'open':
        return highlighted && open(highlighted);
      case 'undo':
        return undoable && undo(undoable);
      default:
        return enter(command);
    }
  }

  // The next key has to find the highlight moved, however soon it comes.
  useResultKeys((command) => flushSync(() => run(command)));

  return {
    highlighted,
    undoable,
    blocked: highlighted !== undefined && blockedAt === highlighted.id && !isOpen(highlighted),
    moved,
    dialog,
    run,
    highlight: moveTo,
    open,
    closeDialog: () => setDialog(undefined),
  };
}
