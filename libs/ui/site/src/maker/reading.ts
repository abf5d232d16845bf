import type { MakerRefusal, Page } from '@scorebook/contracts';
import { Refused } from '@scorebook/ui-api';

/** Small enough that no one answer holds up a board. */
const PAGE_SIZE = 100;

export class Declined extends Error {
  constructor(readonly code: MakerRefusal) {
    super(code);
  }
}

function isGone(error: unknown): boolean {
  return error instanceof Refused && error.status === 404;
}

/** For what may have been removed since it was listed. */
export function unlessGone<Value>(reading: Promise<Value>): Promise<Value | null> {
  return reading.catch((error: unknown) => (isGone(error) ? null : Promise.reject(error)));
}

export async function* everyItem<Item>(
  readPage: (query: { limit: number; after?: string }) => Promise<Page<Item>>,
): AsyncGenerator<Item> {
  let after: string | undefined;
  do {
    const { items, next } = await readPage({ limit: PAGE_SIZE, after });
    yield* items;
    after = next ?? undefined;
  } while (after);
}

export async function allOf<Item>(items: AsyncIterable<Item>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const item of items) all.push(item);
  return all;
}
