import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';
import type { Pace } from './pace';

function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Refetches a query, and folds whatever arrives in the meantime into one more refetch. */
export class Refresher {
  /** The refreshes under way, by query, and whether another is due after each. */
  private readonly due = new Map<string, boolean>();

  constructor(private readonly client: QueryClient) {}

  refresh(filters: QueryFilters, pace: Pace): void {
    for (const { queryHash } of this.client.getQueryCache().findAll(filters)) {
      const running = this.due.has(queryHash);
      this.due.set(queryHash, true);
      if (!running) void this.drain(queryHash, pace);
    }
  }

  private async drain(queryHash: string, { waitMs, pauseMs }: Pace): Promise<void> {
    const predicate = (query: Query): boolean => query.queryHash === queryHash;
    if (waitMs > 0) await sleep(waitMs);
    while (this.due.get(queryHash)) {
      // A request already under way may have been answered before the change, so it is awaited and then repeated.
      await this.client.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
      this.due.set(queryHash, false);
      await this.client.invalidateQueries({ predicate });
      await sleep(pauseMs);
    }
    this.due.delete(queryHash);
  }
}
