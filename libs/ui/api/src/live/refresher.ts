import type { Query, QueryClient, QueryFilters } from '@tanstack/react-query';
import { following, topicsOf } from '../queries/topics';

/** A board follows every move. Lists are touched by every move in the hall, so they rest between refreshes. */
const BOARD_PAUSE_MS = 30;
const LIST_PAUSE_MS = 1000;

/** Each cause has its own pause, so that the hall's traffic never delays an event of a query's own stream. */
type Cause = 'own-stream' | 'category' | 'club';

/** Refetches a query at once, and folds whatever arrives in the meantime into one more refetch. */
export class Refresher {
  /** The refreshes under way, by cause and query, and whether another is due after each. */
  private readonly due = new Map<string, boolean>();

  constructor(private readonly client: QueryClient) {}

  /** Refreshes the queries that follow the stream in which an event has happened. */
  onEventIn(stream: string): void {
    const topics = topicsOf(stream);
    if (!topics) return this.refresh({});
    const ofOneMatch = topics.category === 'match' || topics.category === 'review';
    this.refresh(following(topics.stream), 'own-stream', ofOneMatch ? BOARD_PAUSE_MS : LIST_PAUSE_MS);
    this.refresh(following(topics.category), 'category');
  }

  refresh(filters: QueryFilters, cause: Cause = 'club', pauseMs = LIST_PAUSE_MS): void {
    for (const { queryHash } of this.client.getQueryCache().findAll(filters)) {
      const name = `${cause} ${queryHash}`;
      const running = this.due.has(name);
      this.due.set(name, true);
      if (!running) void this.drain(name, queryHash, pauseMs);
    }
  }

  private async drain(name: string, queryHash: string, pauseMs: number): Promise<void> {
    const predicate = (query: Query): boolean => query.queryHash === queryHash;
    while (this.due.get(name)) {
      // A request already under way may have been answered before the change, so it is awaited and then repeated.
      await this.client.refetchQueries({ predicate, fetchStatus: 'fetching' }, { cancelRefetch: false });
      this.due.set(name, false);
      await this.client.invalidateQueries({ predicate });
      await new Promise((resolve) => setTimeout(resolve, pauseMs));
    }
    this.due.delete(name);
  }
}
