import { Injectable } from '@nestjs/common';
import type { Staleness } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import type { RatingList } from '@scorebook/ratings';
import { refusal, Views } from '@scorebook/server-kernel';
import { rerate, type Rated } from './rerate';
import { RESULTS } from './results.projection';

/** Long enough for an ordinary new result, so that pages are seldom marked. */
const STALE_AFTER_MS = 500;
const PATIENCE_MS = 60_000;

export interface ShownList {
  readonly list: RatingList;
  /** A newer list is being worked out. */
  readonly updating: boolean;
}

/** Null if the work takes longer, though it goes on. */
async function within<Value>(milliseconds: number, work: Promise<Value>): Promise<Value | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, milliseconds, null)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

class PoolRatings {
  last: Rated | undefined;
  private running: Promise<unknown> = Promise.resolve();
  private waiting: Promise<Rated> | undefined;

  constructor(
    private readonly database: Database,
    private readonly pool: string,
  ) {}

  /** An update that is running may have read its last page already, so callers share the one after it. */
  update(): Promise<Rated> {
    if (this.waiting) return this.waiting;
    this.waiting = this.running.then(async () => {
      this.waiting = undefined;
      return (this.last = await rerate(this.database, this.pool, this.last));
    });
    this.running = this.waiting.catch(() => {});
    return this.waiting;
  }
}

/**
 * Ratings are not stored, since one old result changes all later ones, and writing them takes many times as long as
 * working them out. Each process keeps its own lists, and checks them against the results whenever one is asked for.
 */
@Injectable()
export class Ratings {
  private readonly pools = new Map<string, PoolRatings>();

  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  /** With every result that was committed before the call. */
  async current(pool: string): Promise<RatingList> {
    return (await this.shown(pool, {})).list;
  }

  /** The same, unless that takes long and the reader would rather have the last list. */
  async shown(pool: string, { stale }: Staleness): Promise<ShownList> {
    await this.views.current(RESULTS);
    const ratings = this.pools.get(pool) ?? new PoolRatings(this.database, pool);
    this.pools.set(pool, ratings);
    const fallback = stale && ratings.last;
    const rated = await within(fallback ? STALE_AFTER_MS : PATIENCE_MS, ratings.update());
    if (rated) return { list: rated.list, updating: false };
    if (fallback) return { list: fallback.list, updating: true };
    throw refusal('views-behind');
  }
}
