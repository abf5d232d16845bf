import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { steadyClock } from '@scorebook/server-kernel';
import type { FastifyInstance, FastifyRequest } from 'fastify';

const ACTIONS = '/api/matches/:id/actions';
const TICK_MS = 50;
const BODY_CHECK_MS = 10;
/** A client that keeps its answer from being sent cannot hold a flag up for longer. */
const LONGEST_WAIT_MS = 30_000;

interface Arrival {
  readonly match: string;
  /** By `steadyClock`. */
  readonly at: number;
}

/** Knows when each action reached this process, and which are still unanswered. */
@Injectable()
export class Arrivals implements OnModuleDestroy {
  private readonly unanswered = new Map<FastifyRequest, Arrival>();
  private readonly ticking = setInterval(() => this.tick(), TICK_MS).unref();
  /** These are by `performance.now`. */
  private tickDue = performance.now() + TICK_MS;
  private stall = { from: 0, readBy: 0 };

  /** Has to come before any hook that may wait, such as the check of the session. */
  watch(fastify: FastifyInstance): void {
    fastify.addHook('onRequest', (request, reply, done) => {
      if (request.method === 'POST' && request.routeOptions.url === ACTIONS) {
        let open = true;
        reply.raw.on('close', () => {
          open = false;
          this.unanswered.delete(request);
        });
        // Only a whole request counts, or a player could send the headers first and think afterwards.
        const noteIfWhole = (at: number): void => {
          if (!open) return;
          if (request.raw.complete) this.unanswered.set(request, { match: (request.params as { id: string }).id, at });
          else setTimeout(() => noteIfWhole(this.heardUntil()), BODY_CHECK_MS).unref();
        };
        setImmediate(noteIfWhole, this.heardUntil());
      }
      done();
    });
  }

  /** For the request's handler, which may run before the check above has. */
  timeOf(request: FastifyRequest): number {
    return this.unanswered.get(request)?.at ?? this.heardUntil();
  }

  /**
   * All that arrived before this moment has been read. It is now, except just after the event loop was blocked: requests
   * then lay unread for an unknown part of that time, and are given the benefit of the doubt.
   */
  heardUntil(): number {
    const now = performance.now();
    const since = now < this.stall.readBy ? this.stall.from : now > this.tickDue + TICK_MS ? this.tickDue : now;
    return steadyClock.now() - Math.round(now - since);
  }

  /** For each match with an unanswered action, when the first of them arrived. */
  waiting(): Map<string, number> {
    const first = new Map<string, number>();
    for (const { match, at } of this.unanswered.values()) first.set(match, Math.min(at, first.get(match) ?? at));
    return first;
  }

  onModuleDestroy(): void {
    clearInterval(this.ticking);
  }

  private tick(): void {
    const now = performance.now();
    if (now > this.tickDue + TICK_MS) this.stall = { from: this.tickDue, readBy: now + TICK_MS };
    this.tickDue = now + TICK_MS;
    const oldest = steadyClock.now() - LONGEST_WAIT_MS;
    for (const [request, { at }] of this.unanswered) if (at < oldest) this.unanswered.delete(request);
  }
}
