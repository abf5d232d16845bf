import type { QueryClient } from '@tanstack/react-query';

type Key = readonly string[];

/** A board follows every move. Every move in the hall changes the lists, so their refreshes are throttled. */
const BOARD_PAUSE_MS = 30;
const LIST_PAUSE_MS = 1000;

/** The queries that an event in this stream may have changed; the empty key stands for all of them. */
export function keysAffectedBy(stream: string): Key[] {
  const [category, id = ''] = stream.split(':');
  if (category === 'match') return [['match', id], ['matches'], ['table'], ['tournament'], ['player']];
  if (category === 'review') return [['match', id]];
  if (category === 'tournament')
    return [['tournament', id], ['standings', id], ['tournaments'], ['matches'], ['table'], ['seasons']];
  if (category === 'season') return [['seasons'], ['player']];
  // The matches and tournaments that an import writes have events of their own.
  if (category === 'import') return [['imports'], ['people']];
  return [[]];
}

/** Refetches at once, and folds whatever arrives in the meantime into one more refetch. */
export class Refresher {
  /** The keys being refreshed, and whether each has changed again since. */
  private readonly changed = new Map<string, boolean>();

  constructor(private readonly client: QueryClient) {}

  refresh(key: Key): void {
    const name = key.join(':');
    const running = this.changed.has(name);
    this.changed.set(name, true);
    if (!running) void this.drain(name, key);
  }

  private async drain(name: string, queryKey: Key): Promise<void> {
    while (this.changed.get(name)) {
      // A request already under way may have been answered before the change, so it is awaited and then repeated.
      await this.client.refetchQueries({ queryKey, fetchStatus: 'fetching' }, { cancelRefetch: false });
      this.changed.set(name, false);
      await this.client.invalidateQueries({ queryKey });
      await new Promise((resolve) => setTimeout(resolve, queryKey[0] === 'match' ? BOARD_PAUSE_MS : LIST_PAUSE_MS));
    }
    this.changed.delete(name);
  }
}
