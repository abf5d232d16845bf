import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { EMPTY_STREAM } from '@scorebook/ledger';
import type { Append, EventStore } from '../index';

export const newStream = () => `test:${randomUUID()}`;

export function appendOf(
  stream: string,
  data: unknown[],
  extra: Partial<Append> = {},
  expected = EMPTY_STREAM,
  type = 'test.happened',
): Append {
  const writes = [{ stream, expected, events: data.map((each) => ({ type, data: each })) }];
  return { command: randomUUID(), actor: 'tester', at: '2026-01-01T00:00:00.000Z', writes, ...extra };
}

/** Appends to a new stream, one event after another. */
export async function writeStream(store: EventStore, count: number, type?: string) {
  const stream = newStream();
  let head = EMPTY_STREAM;
  for (let n = 0; n < count; n++) {
    const outcome = await store.append(appendOf(stream, [{ n }], {}, head, type));
    if (outcome.status !== 'committed') throw new Error(`Append ${n} ended as ${outcome.status}`);
    head = outcome.events[0]!;
  }
  return stream;
}

export async function until(condition: () => boolean | Promise<boolean>) {
  for (let tries = 0; !(await condition()); tries++) {
    if (tries > 3000) throw new Error('The condition never came true');
    await sleep(10);
  }
}
