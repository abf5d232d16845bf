import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { LogHead } from '@scorebook/event-store';
import { ClubConfig, serviceRefusal } from '@scorebook/server-kernel';
import type { FastifyReply } from 'fastify';
import { Listener } from './listener';
import { liveRefusal } from '../refusals';

const PING_MS = 15_000;
const USUAL_LIMIT = 2000;

/** The event streams that are open on this process. */
@Injectable()
export class Listeners implements OnModuleDestroy {
  readonly dropped = { slow: 0, surplus: 0 };
  private readonly open = new Set<Listener>();
  private readonly pinging = setInterval(() => this.ping(), PING_MS).unref();
  private ended = false;

  constructor(private readonly config: ClubConfig) {}

  get count(): number {
    return this.open.size;
  }

  /** Takes over the reply, or refuses the newcomer. Null if the client has gone already. */
  admit(reply: FastifyReply, cursor: LogHead): Listener | null {
    if (this.ended) throw serviceRefusal('not-ready');
    if (this.open.size >= (this.config.liveLimit ?? USUAL_LIMIT)) {
      this.dropped.surplus++;
      throw liveRefusal('too-many-listeners');
    }
    void reply.hijack();
    if (reply.raw.destroyed) return null;
    const listener = new Listener(reply.raw, cursor, () => this.dropped.slow++);
    this.open.add(listener);
    listener.signal.addEventListener('abort', () => this.open.delete(listener));
    return listener;
  }

  ping(): void {
    for (const listener of this.open) listener.ping();
  }

  /** Each client is given its cursor, to resume from on another node. */
  endAll(): void {
    this.ended = true;
    clearInterval(this.pinging);
    for (const listener of this.open) {
      listener.announce('ping');
      listener.end();
    }
  }

  onModuleDestroy(): void {
    this.endAll();
  }
}
