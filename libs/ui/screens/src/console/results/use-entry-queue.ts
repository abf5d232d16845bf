import type { Fixture, Tournament } from '@scorebook/contracts';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { Unreachable, write } from '../../api/http';
import { fixturePath } from '../../api/tournaments';
import { countedOutcome, type Outcome } from '../../tournaments/result/outcome';
import type { Board } from '../format';

const RETRY_MS = 2000;

export interface Entry {
  /** As it was when the key was pressed. */
  readonly board: Board;
  /** Null undoes the result. */
  readonly outcome: Outcome | null;
}

export interface Failure extends Entry {
  readonly error: unknown;
}

export interface EntryQueue {
  readonly pending: readonly Entry[];
  readonly failures: readonly Failure[];
  /** The server does not answer, and the pending entries wait for it. */
  readonly stalled: boolean;
  add(entry: Entry): void;
  dismiss(failure: Failure): void;
  /** The result that a board will have once all that was typed is saved. */
  outcomeOf(fixture: Fixture): Outcome | null;
}

/** Saves typed results one after another, so that the arbiter never waits for the server between two keys. */
export function useEntryQueue(id: string): EntryQueue {
  const client = useQueryClient();
  const [pending, setPending] = useState<readonly Entry[]>([]);
  const [failures, setFailures] = useState<readonly Failure[]>([]);
  const [stalled, setStalled] = useState(false);
  const last = useRef(Promise.resolve());
  /** What each of our own entries made of a revision: following it is no conflict with another arbiter. */
  const successors = useRef(new Map<string, number>());
  const queryKey = ['tournament', id];

  const unsaved = pending.length > 0;
  useEffect(() => {
    if (!unsaved) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [unsaved]);

  function revisionAfterOurs(fixture: string, revision: number): number {
    const next = successors.current.get(`${fixture}:${revision}`) ?? revision;
    return next > revision ? revisionAfterOurs(fixture, next) : revision;
  }

  async function save({ board, outcome }: Entry): Promise<void> {
    const path = `${fixturePath(id, board.id)}/result`;
    const revision = revisionAfterOurs(board.id, board.revision);
    const tournament = await (outcome
      ? write<Tournament>('PUT', path, { ...outcome, revision })
      : write<Tournament>('POST', `${path}/undo`, { revision }));
    const saved = tournament.fixtures.find((each) => each.id === board.id);
    if (saved) successors.current.set(`${board.id}:${revision}`, saved.revision);
    // A read that began before this write would bring the board back without its result.
    await client.cancelQueries({ queryKey, exact: true });
    client.setQueryData(queryKey, tournament);
  }

  async function deliver(entry: Entry): Promise<void> {
    try {
      await save(entry);
    } catch (error) {
      if (error instanceof Unreachable) {
        setStalled(true);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
        return deliver(entry);
      }
      await client.invalidateQueries({ queryKey, exact: true });
      setFailures((earlier) => [...earlier, { ...entry, error }]);
    }
    setStalled(false);
    setPending((entries) => entries.filter((each) => each !== entry));
  }

  return {
    pending,
    failures,
    stalled,
    add(entry) {
      setPending((entries) => [...entries, entry]);
      setFailures((earlier) => earlier.filter(({ board }) => board.id !== entry.board.id));
      last.current = last.current.then(() => deliver(entry));
    },
    dismiss: (failure) => setFailures((earlier) => earlier.filter((each) => each !== failure)),
    outcomeOf(fixture) {
      const typed = pending.findLast(({ board }) => board.id === fixture.id);
      return typed ? typed.outcome : countedOutcome(fixture);
    },
  };
}
