import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../../harness/measure';
import type { Board } from './board';

export interface Load {
  readonly rate: number;
  readonly p99: number;
}

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}

/** Each writer awaits one write before it sends the next. A write gives the milliseconds that it took. */
export async function flatOut(writers: readonly (() => Promise<number>)[], seconds: number): Promise<Load> {
  const times: number[] = [];
  const endAt = performance.now() + seconds * 1000;
  const keepWriting = async (write: () => Promise<number>): Promise<void> => {
    while (performance.now() < endAt) times.push(await write());
  };
  const elapsed = await timed(() => Promise.all(writers.map(keepWriting)));
  return { rate: (times.length * 1000) / elapsed, p99: percentile(times, 0.99) };
}

/** Every board makes a move a second, spread evenly, until the other work is done. Gives each move's milliseconds. */
export async function playDuring(boards: readonly Board[], other: Promise<unknown>): Promise<number[]> {
  const times: number[] = [];
  const startedAt = performance.now();
  let done = false;
  const play = async (board: Board, index: number): Promise<void> => {
    for (let dueAt = startedAt + (1000 * index) / boards.length; !done; dueAt += 1000) {
      await sleep(Math.max(0, dueAt - performance.now()));
      times.push(await board.move());
    }
  };
  await Promise.all([other.finally(() => (done = true)), ...boards.map(play)]);
  return times;
}
