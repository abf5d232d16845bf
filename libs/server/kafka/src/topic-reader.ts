import { setTimeout as sleep } from 'node:timers/promises';
import type { Consumer } from 'kafkajs';
import { Connection, type KafkaSettings } from './connection';
import { openEnvelope, type Envelope } from './envelope';
import { describeFault } from './faults';

const RETRY_MS = 1000;
const FAREWELL_MS = 2000;

export interface Reading {
  /** Readers of one group share the topic between them. */
  readonly group: string;
  /** What to tell the operator while Kafka is away. */
  readonly meanwhile: string;
  receive(envelope: Envelope): void;
}

/** Follows the end of the topic, and keeps no offsets: it is for those who make up any gap from the database. */
export class TopicReader {
  private readonly stopping = new AbortController();
  private running?: Promise<void>;
  private reported = false;

  constructor(
    private readonly settings: KafkaSettings,
    private readonly reading: Reading,
  ) {}

  start(): void {
    this.running = this.run();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      await this.readUntilStopped().catch((error: unknown) => {
        if (!this.reported) console.warn(`Kafka cannot be read ${describeFault(error)} ${this.reading.meanwhile}`);
        this.reported = true;
      });
      await sleep(RETRY_MS, null, { signal }).catch(() => {});
    }
  }

  private async readUntilStopped(): Promise<void> {
    const connection = new Connection(this.settings);
    const consumer = (await connection.client()).consumer({
      groupId: this.reading.group,
      allowAutoTopicCreation: false,
      sessionTimeout: 10_000,
      rebalanceTimeout: 10_000,
      maxWaitTimeInMs: 1000,
      retry: { retries: 2, initialRetryTime: 100, restartOnFailure: () => Promise.resolve(false) },
    });
    const { signal } = this.stopping;
    let onStop = (): void => {};
    try {
      await new Promise<void>((stopped, failed) => {
        if (signal.aborted) return stopped();
        onStop = () => stopped();
        signal.addEventListener('abort', onStop);
        consumer.on(consumer.events.CRASH, ({ payload }) => failed(payload.error));
        consumer.on(consumer.events.GROUP_JOIN, () => (this.reported = false));
        this.consume(consumer).catch(failed);
      });
    } finally {
      signal.removeEventListener('abort', onStop);
      // Leaving the group hands the partitions over at once, but is not worth a long wait.
      await Promise.race([consumer.disconnect().catch(() => {}), sleep(FAREWELL_MS, null, { ref: false })]);
      connection.end();
    }
  }

  private async consume(consumer: Consumer): Promise<void> {
    await consumer.connect();
    await consumer.subscribe({ topic: this.settings.topic });
    await consumer.run({
      autoCommit: false,
      eachBatch: async ({ batch }) => {
        for (const { value } of batch.messages) {
          const envelope = openEnvelope(value);
          if (envelope) this.reading.receive(envelope);
        }
      },
    });
  }
}
