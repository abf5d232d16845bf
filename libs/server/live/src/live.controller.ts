import { Controller, Res } from '@nestjs/common';
import type { LiveQuery } from '@scorebook/contracts';
import { EventStore, LogTail, type LogHead, type StoredEvent } from '@scorebook/event-store';
import { CurrentCaller, Route, type Caller } from '@scorebook/server-kernel';
import { Gatekeeper, visibleTo } from '@scorebook/server-people';
import type { FastifyReply } from 'fastify';
import { touchesAccessOf } from './stream/access-events';
import { Listeners } from './stream/listeners';
import { thinImports } from './thin-imports';

function isWithin(stream: string, topic: string): boolean {
  return stream.startsWith(topic) && (stream.length === topic.length || stream[topic.length] === ':');
}

/** Where to resume, or null when the cursor does not belong to this log. */
function resumePoint(cursor: string, head: LogHead): number | null {
  const [, epoch, position] = /^(\w+):(\d{1,15})$/.exec(cursor) ?? [];
  return epoch === head.epoch && Number(position) <= head.position ? Number(position) : null;
}

@Controller()
export class LiveController {
  constructor(
    private readonly gatekeeper: Gatekeeper,
    private readonly listeners: Listeners,
    private readonly store: EventStore,
    private readonly tail: LogTail,
  ) {}

  @Route('GET /live')
  async live(query: LiveQuery, @CurrentCaller() caller: Caller, @Res() reply: FastifyReply): Promise<void> {
    const { request } = reply;
    const head = await this.store.head();
    const cursor = request.headers['last-event-id']?.toString() || query.after;
    const resumed = cursor ? resumePoint(cursor, head) : head.position;
    const position = resumed ?? head.position;
    const listener = this.listeners.admit(reply, { epoch: head.epoch, position });
    if (!listener) return;

    const topics = query.streams?.split(',').filter(Boolean) ?? [];
    const wanted = ({ stream }: StoredEvent): boolean =>
      topics.length === 0 || topics.some((topic) => isWithin(stream, topic));
    let [viewer, caughtUp] = [caller.actor, false];
    const readmit = (): Promise<unknown> =>
      this.gatekeeper.admit(request).then(
        () => (viewer = request.caller?.actor ?? null),
        () => listener.end(),
      );
    const deliver = async (batch: readonly StoredEvent[]): Promise<void> => {
      const events = query.imports === 'last' ? thinImports(batch) : batch;
      listener.send(events, (event) => wanted(event) && visibleTo(viewer, event));
      if (events.some((event) => touchesAccessOf(viewer, event))) void readmit();
      if (!caughtUp) await listener.drained();
    };

    try {
      if (resumed === null) listener.announce('reset');
      await this.tail.listen(position, { deliver, signal: listener.signal });
      caughtUp = true;
      listener.announce('ready');
    } catch {
      // The database is away. The client reconnects and resumes.
      listener.end();
    }
  }
}
