import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ChangeNotice } from '@scorebook/contracts';
import { EventStore, LogTail, type LogHead, type StoredEvent } from '@scorebook/event-store';
import { LRUCache } from 'lru-cache';
import { isAccessEvent } from '../stream/access-events';
import { liveEventOf, noticeFrame } from '../stream/frames';
import { byStream, publicChannel, topicOf, TopicFinder, type Channel } from './topic-finder';

/** Commits gather for this long, so that a busy hall's followers are told once of several. */
const GATHER_MS = 40;
const REMEMBERED_CHANNELS = 20_000;

/** `frame` serialises the notice once for all who ask. */
export type ChangeFollower = (frame: () => Buffer) => void;

/** Follows the log for all pages of a process, and tells each of the topics that it follows. */
@Injectable()
export class Changes implements OnModuleDestroy {
  /** Each is told of every event that may take someone's access away. */
  readonly guards = new Set<(event: StoredEvent) => void>();
  private readonly followers = new Map<Channel, Set<ChangeFollower>>();
  private readonly changedAt = new LRUCache<Channel, number>({
    max: REMEMBERED_CHANNELS,
    noDisposeOnSet: true,
    dispose: (position) => (this.forgottenAt = Math.max(this.forgottenAt, position)),
  });
  /** A channel that `changedAt` lacks has not changed after this position. */
  private forgottenAt = 0;
  private told: LogHead = { epoch: '', position: 0 };
  private waiting: StoredEvent[][] = [];
  private gathering = false;
  private starting: Promise<void> | undefined;
  private readonly stopped = new AbortController();

  constructor(
    private readonly finder: TopicFinder,
    private readonly store: EventStore,
    private readonly tail: LogTail,
  ) {}

  /** The followers have been told of everything up to here. */
  get head(): LogHead {
    return this.told;
  }

  /** A process that no page has asked does none of this work. */
  started(): Promise<void> {
    return (this.starting ??= this.start().catch((error: unknown) => {
      this.starting = undefined;
      throw error;
    }));
  }

  onModuleDestroy(): void {
    this.stopped.abort();
  }

  lastChange(channel: Channel): number {
    return this.changedAt.get(channel) ?? this.forgottenAt;
  }

  /** Gives the function that ends it. */
  follow(channels: readonly Channel[], follower: ChangeFollower): () => void {
    for (const channel of channels)
      this.followers.set(channel, (this.followers.get(channel) ?? new Set()).add(follower));
    return () => {
      for (const channel of channels) {
        const followers = this.followers.get(channel);
        if (followers?.delete(follower) && followers.size === 0) this.followers.delete(channel);
      }
    };
  }

  private async start(): Promise<void> {
    this.told = await this.store.head();
    this.forgottenAt = this.told.position;
    await this.tail.listen(this.told.position, { deliver: (events) => this.take(events), signal: this.stopped.signal });
  }

  /** A move goes to its boards at once. What else it changes takes longer to work out. */
  private take(events: readonly StoredEvent[]): void {
    for (const event of events.filter(isAccessEvent)) for (const guard of this.guards) guard(event);
    for (const [stream, run] of byStream(events))
      if (stream.startsWith('match:'))
        this.tell(publicChannel(stream as `match:${string}`), run.at(-1)?.position ?? 0, run);
    this.waiting.push([...events]);
    if (!this.gathering) void this.gather();
  }

  private async gather(): Promise<void> {
    this.gathering = true;
    while (this.waiting.length > 0 && !this.stopped.signal.aborted) {
      await sleep(GATHER_MS);
      const events = this.waiting.flat();
      this.waiting = [];
      const position = events.at(-1)?.position ?? this.told.position;
      // Without the database nobody can say what has changed, so everything has.
      const channels = await this.finder.channelsOf(events).catch(() => [publicChannel('club')]);
      for (const channel of channels) this.tell(channel, position);
      this.told = { ...this.told, position };
    }
    this.gathering = false;
  }

  private tell(channel: Channel, position: number, events?: readonly StoredEvent[]): void {
    this.changedAt.set(channel, position);
    const followers = this.followers.get(channel);
    if (!followers) return;
    const notice: ChangeNotice = { type: 'changed', topic: topicOf(channel), position, followers: followers.size };
    let shared: Buffer | undefined;
    const frame = (): Buffer => (shared ??= noticeFrame({ ...notice, events: events?.map(liveEventOf) }));
    for (const follower of followers) follower(frame);
  }
}
