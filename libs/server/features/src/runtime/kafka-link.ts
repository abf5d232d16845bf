import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { belongsTo, idOf, review } from '@scorebook/domain';
import { Duties, EventStore, LogTail } from '@scorebook/event-store';
import { DEFAULT_TOPIC, Relay, TopicReader, type KafkaSettings } from '@scorebook/kafka';
import { ClubConfig } from '../platform/config';
import { Analyst } from '../reviews/analyst';

interface Part {
  start(): void;
  stop(): Promise<void>;
}

/** All that a club does with Kafka. None of it is waited for, and without brokers none of it runs. */
@Injectable()
export class KafkaLink implements OnModuleDestroy {
  private readonly settings: KafkaSettings | undefined;
  private readonly parts: Part[] = [];

  constructor(
    private readonly analyst: Analyst,
    { kafkaBrokers, kafkaTopic = DEFAULT_TOPIC }: ClubConfig,
    private readonly duties: Duties,
    private readonly store: EventStore,
    private readonly tail: LogTail,
  ) {
    this.settings = kafkaBrokers && { brokers: kafkaBrokers, topic: kafkaTopic };
  }

  get configured(): boolean {
    return this.settings !== undefined;
  }

  relay(): void {
    this.run((settings) => new Relay(this.store, this.duties, settings));
  }

  /** Each api node needs every event, so each is a group of its own. */
  feedLiveUpdates(): void {
    this.run(
      (settings) =>
        new TopicReader(settings, {
          group: `${settings.topic}.live.${randomUUID()}`,
          meanwhile: 'Live updates come from the database meanwhile.',
          receive: ({ epoch, position, hash, event }) =>
            this.tail.offer(epoch, this.store.upcast({ ...event, position, hash })),
        }),
    );
  }

  shareReviews(): void {
    this.run(
      (settings) =>
        new TopicReader(settings, {
          group: `${settings.topic}.reviews`,
          meanwhile: 'Reviews are taken from the database meanwhile.',
          // A review outlasts the group's heartbeat, so it is not awaited. One that fails here is found by the sweep.
          receive: ({ event: { stream } }) => {
            if (belongsTo(review, stream)) this.analyst.take(idOf(stream)).catch(() => {});
          },
        }),
    );
  }

  async onModuleDestroy(): Promise<void> {
    await Promise.all(this.parts.map((part) => part.stop()));
  }

  private run(build: (settings: KafkaSettings) => Part): void {
    if (!this.settings) return;
    const part = build(this.settings);
    this.parts.push(part);
    part.start();
  }
}
