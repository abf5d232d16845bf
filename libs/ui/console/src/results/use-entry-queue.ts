import type { Fixture } from '@scorebook/contracts';
import { randomHex, useSession } from '@scorebook/ui-api';
import type { Board } from '@scorebook/ui-fixtures';
import { countedOutcome, type Outcome } from '@scorebook/ui-results';
import {
  dropEntries,
  isPending,
  keepEntry,
  keptEntries,
  onSameBoard,
  useKeptEntries,
  type KeptEntry,
} from './kept-entries';

export interface EntryQueue {
  readonly pending: readonly KeptEntry[];
  /** Each board's last entry, where it was refused or somebody else typed it in this browser. */
  readonly held: readonly KeptEntry[];
  /** The server does not answer, and the pending entries wait for it. */
  readonly stalled: boolean;
  /** A null outcome undoes the result. */
  add(entry: { board: Board; outcome: Outcome | null }): void;
  dismiss(held: KeptEntry): void;
  /** The result that a board will have once all that was typed is saved. */
  outcomeOf(fixture: Fixture): Outcome | null;
}

/** Typed results are kept in the browser and saved from there, so that the arbiter never waits between two keys. */
export function useEntryQueue(tournament: string): EntryQueue {
  const author = useSession().viewer?.id ?? '';
  const { entries, stalled } = useKeptEntries();
  const here = entries.filter((entry) => entry.tournament === tournament);
  const pending = here.filter((entry) => isPending(entry, author));
  const held = new Map(here.filter((entry) => !isPending(entry, author)).map((entry) => [entry.board.id, entry]));

  function outcomeOf(fixture: Fixture): Outcome | null {
    const typed = pending.findLast(({ board }) => board.id === fixture.id);
    return typed ? typed.outcome : countedOutcome(fixture);
  }

  return {
    pending,
    held: [...held.values()],
    stalled: stalled && pending.length > 0,
    add({ board, outcome }) {
      const { id, players, revision } = board;
      // The order holds also if the computer's clock is set back.
      const typedAt = Math.max(Date.now(), (keptEntries().at(-1)?.typedAt ?? 0) + 1);
      const seen = { id, players, revision, outcome: outcomeOf(board) };
      const entry = { key: randomHex(16), author, typedAt, tournament, board: seen, outcome };
      dropEntries((each) => onSameBoard(each, entry) && each.refusal !== undefined);
      keepEntry(entry);
    },
    dismiss: (entry) => dropEntries((each) => onSameBoard(each, entry) && !isPending(each, author)),
    outcomeOf,
  };
}
