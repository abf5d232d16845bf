import { randomUUID } from 'node:crypto';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { EventStore, Leases, LogTail } from '@scorebook/event-store';
import { Relay, TopicReader, type KafkaSettings } from '@scorebook/kafka';
import { ClubConfig, kafkaSettingsOf } from '@scorebook/server-kernel';

interface Part {
  start(): void;
  stop(): Promise<void>;
}

/** Carries the log to Kafka and back to the live feed. Nothing waits for it, and without brokers it does nothing. */
@Injectable()
export class KafkaLink implements OnModuleDestroy {
  private readonly settings: KafkaSettings | undefined;
  private readonly parts: Part[] = [];

  constructor(
    config: ClubConfig,
    private readonly leases: Leases,
    private readonly store: EventStore,
    private readonly tail: LogTail,
  ) {
    this.settings = kafkaSettingsOf(config);
  }

  relay(): void {
    this.run((settings) => new Relay(this.store, this.leases, settings));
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
