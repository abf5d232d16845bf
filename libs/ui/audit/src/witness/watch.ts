import { useSyncExternalStore } from 'react';
import { look } from './look';
import { forget, recall, type Alarm, type Memory } from './memory';

interface Watch extends Memory {
  /** Why the last look failed. */
  readonly error?: unknown;
}

// It is no query, since every write would then ask again and wait for the answer.
const listeners = new Set<() => void>();
let watch: Watch | undefined;
let looking: Promise<void> = Promise.resolve();
let lookedAt = -Infinity;

function show(next: Watch): void {
  watch = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function enqueue(isDue: () => boolean): void {
  looking = looking.then(async () => {
    if (!isDue()) return;
    lookedAt = Date.now();
    await look().then(show, (error: unknown) => show({ ...recall(), error }));
  });
}

export function lookIfOlderThan(milliseconds: number): void {
  enqueue(() => Math.abs(Date.now() - lookedAt) >= milliseconds);
}

/** So that a result which the player has seen is witnessed at once. */
export function lookAsFarAs(size: number): void {
  enqueue(() => (recall().sightings[0]?.receipt.size ?? 0) < size);
}

export function dismiss(alarm: Alarm): void {
  show(forget(alarm));
}

export function useWatch(): Watch {
  return useSyncExternalStore(subscribe, () => (watch ??= recall()));
}
