import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { belongsTo, idOf } from '@scorebook/domain';
import { review, type ReviewRequest } from '@scorebook/review';
import { TopicReader } from '@scorebook/kafka';
import { ClubConfig, kafkaSettingsOf, type BackgroundJob } from '@scorebook/server-kernel';
import { Analyst } from './analyst';

/** With Kafka, the sweep only finds the reviews whose message was missed. */
const SWEEP_WITH_KAFKA_MS = 15_000;

/** Starts a worker's analyst, and passes it the requests that come through Kafka. */
@Injectable()
export class ReviewDispatcher implements BackgroundJob, OnModuleDestroy {
  private reader?: TopicReader;

  constructor(
    private readonly analyst: Analyst,
    private readonly config: ClubConfig,
  ) {}

  async startWorking(): Promise<void> {
    const kafka = kafkaSettingsOf(this.config);
    if (!kafka) return this.analyst.start();
    await this.analyst.start(SWEEP_WITH_KAFKA_MS);
    this.reader = new TopicReader(kafka, {
      group: `${kafka.topic}.reviews`,
      meanwhile: 'Reviews are taken from the database meanwhile.',
      // A review outlasts the group's heartbeat, so it is not awaited. One that fails here is found by the sweep.
      receive: ({ event: { stream, data } }) => {
        if (!belongsTo(review, stream)) return;
        // A tournament's games are taken in the queue's order, so that a member's request can pass them.
        this.analyst.take((data as ReviewRequest).tournament ? null : idOf(stream)).catch(() => {});
      },
    });
    this.reader.start();
  }

  async onModuleDestroy(): Promise<void> {
    await this.reader?.stop();
  }
}
