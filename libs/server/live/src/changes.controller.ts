import { Controller, Res } from '@nestjs/common';
import type { ChangesQuery, Topic } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';
import { CurrentCaller, Route, type Caller } from '@scorebook/server-kernel';
import type { FastifyReply } from 'fastify';
import { touchesAccessOf } from './stream/access-events';
import { noticeFrame } from './stream/frames';
import type { Listener } from './stream/listener';
import { Listeners } from './stream/listeners';
import { Changes } from './topics/changes';
import { channelsFor } from './topics/topic-finder';
import { LiveViews } from './views/live-views';

function listed(names: string): string[] {
  return [...new Set(names.split(','))].filter(Boolean);
}

@Controller()
export class ChangesController {
  private readonly ofBrowsers = new Map<string, Listener>();

  constructor(
    private readonly changes: Changes,
    private readonly listeners: Listeners,
    private readonly views: LiveViews,
  ) {}

  @Route('GET /live/changes')
  async follow(query: ChangesQuery, @CurrentCaller() { actor }: Caller, @Res() reply: FastifyReply): Promise<void> {
    await this.changes.started();
    const listener = this.listeners.admit(reply, this.changes.head);
    if (!listener) return;
    if (query.browser) this.replaceOlder(query.browser, listener);
    this.guard(actor, listener);
    this.followTopics(listed(query.topics) as Topic[], actor, listener);
    for (const name of listed(query.views)) this.views.subscribe(name, actor?.id, listener);
  }

  /** A tab that was frozen cannot close its stream, which would go on taking one of its browser's six connections. */
  private replaceOlder(browser: string, listener: Listener): void {
    this.ofBrowsers.get(browser)?.end();
    this.ofBrowsers.set(browser, listener);
    listener.signal.addEventListener('abort', () => this.ofBrowsers.delete(browser));
  }

  /** The page connects again, as whoever it may still be. The club's settings can shut out only a visitor. */
  private guard(viewer: Actor | null, listener: Listener): void {
    const guard = (event: StoredEvent): void => {
      if (touchesAccessOf(viewer, event) && !(viewer && event.type === 'club.settings-changed')) listener.end();
    };
    this.changes.guards.add(guard);
    listener.signal.addEventListener('abort', () => this.changes.guards.delete(guard));
  }

  private followTopics(topics: readonly Topic[], viewer: Actor | null, listener: Listener): void {
    const channels = topics.flatMap((topic) => channelsFor(viewer, topic));
    listener.signal.addEventListener(
      'abort',
      this.changes.follow(channels, (frame) => listener.write(frame())),
    );
    const lastChange = (topic: Topic): number =>
      Math.max(...channelsFor(viewer, topic).map((channel) => this.changes.lastChange(channel)));
    const changed = Object.fromEntries(topics.map((topic) => [topic, lastChange(topic)]));
    listener.write(noticeFrame({ type: 'ready', ...this.changes.head, viewer: viewer?.id ?? null, topics: changed }));
  }
}
