import {
  DatabaseUnavailable,
  Follower,
  messageOf,
  OperatorError,
  readRows,
  type Leases,
  type EventStore,
} from '@scorebook/event-store';
import type { KafkaSettings } from './connection';
import { messageFor } from './envelope';
import { Publisher } from './publisher';

const NAME = 'relay';
const BATCH_SIZE = 500;

interface Checkpoint {
  readonly epoch: string;
  readonly position: number;
}

/**
 * Publishes the log: it sends a batch, waits for the brokers, and only then moves its checkpoint. After a failure, or
 * when a stalled worker wakes, events may be repeated. None is lost, and their first copies keep each stream's order.
 */
export class Relay {
  private readonly follower: Follower;
  private publisher: Publisher | null = null;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    leases: Leases,
    private readonly settings: KafkaSettings,
  ) {
    this.follower = new Follower(store, { name: NAME, leases, step: () => this.step() });
  }

  start(): void {
    this.follower.start();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([this.follower.stop(), this.hangUp()]);
  }

  private async step(): Promise<boolean> {
    const from = await this.checkpoint();
    if (!this.publisher) return this.withKafka((publisher) => publisher.open(() => this.startAgain())).then(() => true);
    const rows = await readRows(this.store.database, from.position, BATCH_SIZE);
    if (rows.length === 0) return false;
    await this.withKafka((publisher) => publisher.publish(rows.map((row) => messageFor(from.epoch, row))));
    if (this.stopped) return false;
    await this.store.database.query(
      `UPDATE relay_checkpoints SET position = $5 WHERE name = $1 AND topic = $2 AND epoch = $3 AND position = $4`,
      [NAME, this.settings.topic, from.epoch, from.position, from.position + rows.length],
    );
    return rows.length === BATCH_SIZE;
  }

  private async checkpoint(): Promise<Checkpoint> {
    const [saved] = await this.store.database.query<Checkpoint>(
      `SELECT epoch, r.position FROM relay_checkpoints r JOIN log_head USING (epoch) WHERE name = $1 AND topic = $2`,
      [NAME, this.settings.topic],
    );
    return saved ?? this.startAgain().then(() => this.checkpoint());
  }

  /** A new epoch, or a new topic, gets the whole log. */
  private startAgain(): Promise<unknown> {
    return this.store.database.query(
      `INSERT INTO relay_checkpoints (name, topic, epoch, position) SELECT $1, $2, epoch, 0 FROM log_head
       ON CONFLICT (name) DO UPDATE SET topic = $2, epoch = excluded.epoch, position = 0`,
      [NAME, this.settings.topic],
    );
  }

  private async withKafka(work: (publisher: Publisher) => Promise<void>): Promise<void> {
    if (this.stopped) return;
    try {
      await work((this.publisher ??= new Publisher(this.settings)));
    } catch (error) {
      await this.hangUp();
      if (this.stopped) return;
      throw error instanceof DatabaseUnavailable
        ? error
        : new OperatorError(`Kafka takes no events (${messageOf(error)})`);
    }
  }

  private async hangUp(): Promise<void> {
    const { publisher } = this;
    this.publisher = null;
    await publisher?.close();
  }
}
