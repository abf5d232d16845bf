import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { Controller, Query, Res, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { LiveQuery, type LiveEvent } from '@scorebook/contracts';
import { belongsTo, holds, member, type Actor } from '@scorebook/domain';
import { EventStore, LogTail, type LogHead, type StoredEvent } from '@scorebook/event-store';
import type { FastifyReply } from 'fastify';
import { Asking, Route, type Caller } from '../http/route';
import { COMMON_HEADERS } from '../http/web-app';
import { Gatekeeper } from '../identity/gatekeeper';
import { refusal } from '../platform/refusals';

const PING_MS = 15_000;
const MOST_LISTENERS = 2000;
/** A client this far behind is dropped. It loses nothing, since it resumes from its cursor. */
const LARGEST_BACKLOG_BYTES = 8 * 1024 * 1024;
const PUBLIC_MEMBER_EVENTS = ['member.joined', 'member.renamed', 'member.role-changed', 'member.erased'];
/** After these, whoever listens must still be allowed to. */
const ACCESS_EVENTS = [
  'club.settings-changed',
  'member.access-revoked',
  'member.signed-out-everywhere',
  'member.password-set',
  'member.role-changed',
  'member.erased',
];

function visibleTo(viewer: Actor | null, { stream, type }: StoredEvent): boolean {
  if (type === 'tournament.round-drafted') return viewer !== null && holds(viewer, 'arbiter');
  if (!belongsTo(member, stream) || PUBLIC_MEMBER_EVENTS.includes(type)) return true;
  return viewer !== null && (holds(viewer, 'admin') || stream === `member:${viewer.id}`);
}

function frame(epoch: string, { position, stream, version, type, at, actor, onBehalfOf, data }: StoredEvent): string {
  const event: LiveEvent = { position, stream, version, type, at, actor, onBehalfOf, data };
  return `id: ${epoch}:${position}\ndata: ${JSON.stringify(event)}\n\n`;
}

/** Where to resume, or null when the cursor does not belong to this log. */
function resumePoint(cursor: string, head: LogHead): number | null {
  const [, epoch, position] = /^(\w+):(\d{1,15})$/.exec(cursor) ?? [];
  return epoch === head.epoch && Number(position) <= head.position ? Number(position) : null;
}

@Controller()
export class LiveController implements OnModuleInit, OnModuleDestroy {
  private readonly tail: LogTail;
  private listeners = 0;

  constructor(
    private readonly store: EventStore,
    private readonly gatekeeper: Gatekeeper,
  ) {
    this.tail = new LogTail(store);
  }

  onModuleInit(): Promise<void> {
    return this.tail.start();
  }

  onModuleDestroy(): Promise<void> {
    return this.tail.stop();
  }

  @Route('GET', 'live', { access: 'reader', summary: 'Follow the log as server-sent events' })
  async live(
    @Asking() caller: Caller,
    @Query({ schema: LiveQuery }) query: LiveQuery,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    if (this.listeners >= MOST_LISTENERS) throw refusal('too-many-listeners');
    const { request, raw: response } = reply;
    const head = await this.store.head();
    const cursor = request.headers['last-event-id']?.toString() || query.after;
    const resumed = cursor ? resumePoint(cursor, head) : head.position;
    const topics = query.streams?.split(',').filter(Boolean);
    const wanted = ({ stream }: StoredEvent): boolean =>
      !topics?.length || topics.some((topic) => stream === topic || stream.startsWith(`${topic}:`));

    void reply.hijack();
    const signal = this.open(response);
    let [position, viewer, caughtUp] = [resumed ?? head.position, caller.actor, false];
    const announce = (name: string): void =>
      void (response.writableEnded || response.write(`event: ${name}\nid: ${head.epoch}:${position}\ndata: {}\n\n`));
    const ping = setInterval(() => announce('ping'), PING_MS);
    signal.addEventListener('abort', () => clearInterval(ping));
    if (signal.aborted) clearInterval(ping);
    const readmit = (): Promise<unknown> =>
      this.gatekeeper.admit(request).then(
        () => (viewer = request.caller?.actor ?? null),
        () => response.end(),
      );

    const deliver = async (events: readonly StoredEvent[]): Promise<void> => {
      if (response.writableEnded) return;
      position = events.at(-1)?.position ?? position;
      const text = events
        .filter((event) => wanted(event) && visibleTo(viewer, event))
        .map((event) => frame(head.epoch, event))
        .join('');
      if (response.writableLength > LARGEST_BACKLOG_BYTES) return void response.destroy();
      const flushed = text === '' || response.write(text);
      if (
        events.some(
          ({ type, stream }) =>
            ACCESS_EVENTS.includes(type) && (!belongsTo(member, stream) || stream === `member:${viewer?.id}`),
        )
      )
        void readmit();
      if (!flushed && !caughtUp) await once(response, 'drain', { signal }).catch(() => {});
    };

    try {
      if (resumed === null) announce('reset');
      await this.tail.listen(position, { deliver, signal });
      caughtUp = true;
      announce('ready');
    } catch {
      // The database is away. The client reconnects and resumes.
      response.destroy();
    }
  }

  /** Starts the stream, and gives the signal of its end. */
  private open(response: ServerResponse): AbortSignal {
    if (response.destroyed) return AbortSignal.abort();
    const closed = new AbortController();
    this.listeners++;
    response.on('close', () => {
      this.listeners--;
      closed.abort();
    });
    response.writeHead(200, {
      ...COMMON_HEADERS,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
    });
    response.write('retry: 1000\n\n');
    return closed.signal;
  }
}
