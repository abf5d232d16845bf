import {
  DatabaseUnavailable,
  Follower,
  OperatorError,
  readRows,
  type Leases,
  type EventStore,
} from '@scorebook/event-store';
import type { KafkaSettings } from './connection';
import { messageFor } from './envelope';
import { describeFault } from './faults';
import { inspectTopic, REPLACED } from './inspect-topic';
import { endAt, type Extent } from './marks';
import { Publisher } from './publisher';
import { moveCheckpoint, readCheckpoint, RELAY, type Checkpoint } from './relay-checkpoint';
import type { TopicView } from './topic-view';

const BATCH_SIZE = 500;
const INSPECT_MS = 5000;

interface Link {
  readonly publisher: Publisher;
  view?: TopicView;
  inspectedAt: number;
}

/**
 * Publishes the log: it sends a batch, waits for the brokers, and only then moves its checkpoint. After a failure, or
 * when a stalled worker wakes, events may be repeated. None is lost, and their first copies keep each stream's order.
 * The checkpoint also says where each partition should end. A topic that does not fit it gets the whole log again.
 */
export class Relay {
  private readonly follower: Follower;
  private readonly warned = new Set<string>();
  private link: Link | null = null;
  private stopped = false;

  constructor(
    private readonly store: EventStore,
    leases: Leases,
    private readonly settings: KafkaSettings,
  ) {
    this.follower = new Follower(store, { name: RELAY, leases, step: () => this.step() });
  }

  start(): void {
    this.follower.start();
  }

  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all([this.follower.stop(), this.hangUp()]);
  }

  private async step(): Promise<boolean> {
    const from = await readCheckpoint(this.store.database, this.settings.topic);
    const rows = await readRows(this.store.database, from.position, BATCH_SIZE);
    return this.withKafka(async (link, view) => {
      if (!from.marks) return this.startAgain(from, await view.extents());
      let { marks } = from;
      // Before each batch too: in another topic it would come ahead of its streams' earlier events.
      if (performance.now() - link.inspectedAt >= INSPECT_MS || (rows.length > 0 && !endAt(marks, await view.ends()))) {
        const { extents, loss, shared } = await inspectTopic(view, from.epoch, marks);
        link.inspectedAt = performance.now();
        if (loss) return this.startAgain(from, extents, loss);
        if (shared) this.warnOnce(`The topic ${from.topic} has another writer. Give each club its own KAFKA_TOPIC.`);
        marks = marks.map((mark, partition) => ({ ...mark, end: extents[partition]?.end ?? mark.end }));
      }
      const messages = rows.map((row) => messageFor(from.epoch, row));
      const after = await link.publisher.publish(messages, marks);
      if (this.stopped) return false;
      if (!after) return this.startAgain(from, await view.extents(), REPLACED);
      const ends = after.map(({ end }) => end);
      if (!endAt(from.marks, ends)) await moveCheckpoint(this.store.database, from, from.position + rows.length, after);
      return rows.length === BATCH_SIZE;
    });
  }

  private async startAgain(from: Checkpoint, partitions: readonly Extent[], loss?: string): Promise<true> {
    const marks = partitions.map(({ end }) => ({ end }));
    await moveCheckpoint(this.store.database, from, 0, marks);
    if (!loss) return true;
    console.warn(`The topic ${from.topic} ${loss}. The whole log is being published to it again.`);
    // It may have been made with other settings, and the producer knows only its old partitions.
    await this.hangUp();
    return true;
  }

  private async open(link: Link): Promise<TopicView> {
    const [view, { topic }] = [await link.publisher.open(), this.settings];
    const { compacted, keptMs } = await view.retention();
    if (compacted)
      throw new Error(`${topic} is compacted, which keeps only each stream's last event: set cleanup.policy=delete`);
    if (keptMs < Infinity)
      this.warnOnce(
        `The topic ${topic} may drop old events, which a new consumer then misses. To keep them, set its retention.ms and retention.bytes to -1.`,
      );
    return view;
  }

  private warnOnce(warning: string): void {
    if (!this.warned.has(warning)) console.warn(warning);
    this.warned.add(warning);
  }

  private async withKafka(work: (link: Link, view: TopicView) => Promise<boolean>): Promise<boolean> {
    if (this.stopped) return false;
    try {
      const link = (this.link ??= { publisher: new Publisher(this.settings), inspectedAt: -Infinity });
      return await work(link, (link.view ??= await this.open(link)));
    } catch (error) {
      await this.hangUp();
      if (this.stopped) return false;
      throw error instanceof DatabaseUnavailable
        ? error
        : new OperatorError(`Kafka takes no events ${describeFault(error)}`);
    }
  }

  private async hangUp(): Promise<void> {
    const { link } = this;
    this.link = null;
    await link?.publisher.close();
  }
}
