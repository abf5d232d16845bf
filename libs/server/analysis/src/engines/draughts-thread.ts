import { Injectable, Module, type OnApplicationShutdown } from '@nestjs/common';
import type { SearchReport, SearchRequest } from '@scorebook/draughts-engine';
import { RefusalError, type Result } from '@scorebook/games-core';
import { ClubConfig } from '@scorebook/server-kernel';
import { Piscina } from 'piscina';

/** No one search holds up those behind it for longer, whatever its limits. */
const LONGEST_SEARCH_MS = 30_000;
const IDLE_MS = 60_000;
const NICENESS = 10;

/**
 * The built-in draughts engine. It has one thread, which starts when it is needed and searches one position at a time,
 * in the order asked.
 */
@Injectable()
export class DraughtsThread implements OnApplicationShutdown {
  private pool: Piscina<SearchRequest, Result<SearchReport>> | undefined;
  private closed = false;

  constructor(private readonly config: ClubConfig) {}

  /** Throws the rules' refusal of a variant, position or move. The `signal` ends a search that has begun, too. */
  async search(request: SearchRequest, signal?: AbortSignal): Promise<SearchReport> {
    if (this.closed) throw new Error('The draughts engine has been stopped');
    const milliseconds = Math.min(request.limits.milliseconds ?? Infinity, LONGEST_SEARCH_MS);
    const bounded = { ...request, limits: { ...request.limits, milliseconds } };
    const report = await (this.pool ??= this.start()).run(bounded, { signal: signal ?? null }).catch((error) => {
      signal?.throwIfAborted();
      throw error;
    });
    if (!report.ok) throw new RefusalError(report.refusal);
    return report.value;
  }

  /** The last of the hooks, so that a review is handed back first, and is not taken for a crash. */
  async onApplicationShutdown(): Promise<void> {
    this.closed = true;
    await this.pool?.destroy();
  }

  private start(): Piscina<SearchRequest, Result<SearchReport>> {
    const { draughtsWorker } = this.config;
    if (!draughtsWorker) throw new Error('This process was started without a draughts worker');
    return new Piscina({
      filename: draughtsWorker,
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      // Only on Linux has a thread a priority of its own. Elsewhere this would slow the whole server.
      niceIncrement: process.platform === 'linux' ? NICENESS : 0,
    });
  }
}

@Module({ providers: [DraughtsThread], exports: [DraughtsThread] })
export class DraughtsThreadModule {}
