import type { Problem } from '@scorebook/contracts';
import type { Outcome } from '@scorebook/ui-results';
import { useSyncExternalStore } from 'react';

/** Each entry has a key of its own, so that two tabs never write over each other's. */
const PREFIX = 'scorebook.entry.';

/** A result that was typed in the console and is not on record yet. It holds ids, and no names. */
export interface KeptEntry {
  /** Also its idempotency key, so that it is recorded once, whichever tabs send it and however often. */
  readonly key: string;
  readonly author: string;
  readonly typedAt: number;
  readonly tournament: string;
  /** As it was when the key was pressed. */
  readonly board: {
    readonly id: string;
    readonly players: readonly [string, string];
    readonly revision: number;
    readonly outcome: Outcome | null;
  };
  /** Null undoes the result. */
  readonly outcome: Outcome | null;
  /** It is not sent again, and stays until the arbiter has dealt with it. */
  readonly refusal?: Pick<Partial<Problem>, 'code' | 'detail'>;
}

export interface KeptEntries {
  /** In the order in which they were typed. */
  readonly entries: readonly KeptEntry[];
  /** The server does not answer. */
  readonly stalled: boolean;
}

/** Those that blocked or full storage would not take. They last as long as the page. */
const inPage = new Map<string, KeptEntry>();
const ofThisPage = new Set<string>();
const listeners = new Set<() => void>();
let stalled = false;
let snapshot: KeptEntries | undefined;

function stored(): KeptEntry[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.flatMap((key) => JSON.parse(localStorage.getItem(key) ?? '[]'));
  } catch {
    return [];
  }
}

/** Read afresh, since another tab may have saved some. */
export function keptEntries(): KeptEntry[] {
  return [...stored().filter(({ key }) => !inPage.has(key)), ...inPage.values()].sort((a, b) => a.typedAt - b.typedAt);
}

function changed(): void {
  snapshot = undefined;
  for (const listener of listeners) listener();
}

export function keepEntry(entry: KeptEntry): void {
  ofThisPage.add(entry.key);
  try {
    localStorage.setItem(PREFIX + entry.key, JSON.stringify(entry));
    inPage.delete(entry.key);
  } catch {
    inPage.set(entry.key, entry);
  }
  changed();
}

export function dropEntries(which: (entry: KeptEntry) => boolean): void {
  const storedKeys = new Set(stored().map(({ key }) => key));
  for (const { key } of keptEntries().filter(which)) {
    inPage.delete(key);
    if (storedKeys.has(key)) localStorage.removeItem(PREFIX + key);
  }
  changed();
}

export function setStalled(now: boolean): void {
  if (stalled === now) return;
  stalled = now;
  changed();
}

export function isOfThisPage({ key }: KeptEntry): boolean {
  return ofThisPage.has(key);
}

export function onSameBoard(first: KeptEntry, second: KeptEntry): boolean {
  return first.tournament === second.tournament && first.board.id === second.board.id;
}

/** An entry goes out only in the name of whoever typed it. */
export function isPending({ author, refusal }: KeptEntry, viewerId: string | undefined): boolean {
  return author === viewerId && !refusal;
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', changed);
  return () => listeners.delete(listener);
}

export function useKeptEntries(): KeptEntries {
  return useSyncExternalStore(subscribe, () => (snapshot ??= { entries: keptEntries(), stalled }));
}
