import { setTimeout as sleep } from 'node:timers/promises';
import type { Admin, PartitionMetadata, Producer } from 'kafkajs';
import { Connection, type KafkaSettings } from './connection';
import type { Message } from './envelope';
import { loadKafkaJs } from './load-kafkajs';
import { afterWriting, type Mark } from './marks';
import { TopicView } from './topic-view';

const PARTITIONS = 6;
const MOST_REPLICAS = 3;
const ALL_REPLICAS = -1;
/** The largest event, a long imported game, is far below this. */
const LARGEST_MESSAGE_BYTES = 16 * 1024 * 1024;
/** Keeps a request within a broker's default limit, should the topic have been made by hand. */
const REQUEST_CHARACTERS = 500_000;
const NEW_TOPIC = { tries: 10, pauseMs: 200 };

function inRequests(messages: readonly Message[]): Message[][] {
  const requests: Message[][] = [];
  let size = Infinity;
  for (const message of messages) {
    if (size + message.value.length > REQUEST_CHARACTERS) {
      requests.push([]);
      size = 0;
    }
    requests.at(-1)?.push(message);
    size += message.value.length;
  }
  return requests;
}

async function createTopic(admin: Admin, topic: string): Promise<void> {
  const { brokers } = await admin.describeCluster();
  await admin.createTopics({
    // On KRaft the wait itself can fail.
    waitForLeaders: false,
    topics: [
      {
        topic,
        numPartitions: PARTITIONS,
        replicationFactor: Math.min(brokers.length, MOST_REPLICAS),
        configEntries: [
          { name: 'max.message.bytes', value: String(LARGEST_MESSAGE_BYTES) },
          { name: 'min.insync.replicas', value: brokers.length >= MOST_REPLICAS ? '2' : '1' },
          // A consumer that comes late needs each stream from its start.
          { name: 'cleanup.policy', value: 'delete' },
          { name: 'retention.ms', value: '-1' },
          { name: 'retention.bytes', value: '-1' },
        ],
      },
    ],
  });
}

/** Writes to the topic, one request at a time. */
export class Publisher {
  private readonly connection: Connection;
  private admin?: Admin;
  private view?: TopicView;
  private producer?: Producer;

  constructor(private readonly settings: KafkaSettings) {
    this.connection = new Connection(settings);
  }

  /** Creates the topic if it is missing. */
  async open(): Promise<TopicView> {
    const [kafka, { Partitioners }, { topic }] = [await this.connection.client(), await loadKafkaJs(), this.settings];
    const admin = (this.admin = kafka.admin());
    const view = (this.view = await TopicView.on(kafka, admin, topic));
    await admin.connect();
    if (!(await admin.listTopics()).includes(topic)) {
      await createTopic(admin, topic);
      // The brokers take a moment to hear of it.
      for (let tries = 0; tries < NEW_TOPIC.tries && !(await view.extents().catch(() => null)); tries++)
        await sleep(NEW_TOPIC.pauseMs);
    }
    this.producer = kafka.producer({
      createPartitioner: Partitioners.DefaultPartitioner,
      maxInFlightRequests: 1,
      allowAutoTopicCreation: false,
    });
    await this.producer.connect();
    return view;
  }

  /** Gives the new marks once every replica in step has all of the messages, or null if the topic is not that of `marks`. */
  async publish(messages: readonly Message[], marks: readonly Mark[]): Promise<Mark[] | null> {
    const [{ producer }, { topic }, moved] = [this, this.settings, [...marks]];
    if (!producer) throw new Error('The publisher is not open');
    // Another partitioner, or a partition that was added, would move streams and so break their order.
    const partitioner = (await loadKafkaJs()).Partitioners.DefaultPartitioner();
    const partitionMetadata = marks.map((_, partitionId) => ({ partitionId }) as PartitionMetadata);
    for (const request of inRequests(messages)) {
      const placed = request.map((message) => ({
        ...message,
        partition: partitioner({ topic, partitionMetadata, message }),
      }));
      const at = Date.now();
      const answers = await producer.send({ topic, acks: ALL_REPLICAS, messages: placed });
      // When a leader moves, kafkajs can pass over a partition or answer for it twice.
      for (const [partition, mark] of moved.entries()) {
        const count = placed.filter((message) => message.partition === partition).length;
        if (count === 0) continue;
        const offsets = answers.filter((answer) => answer.partition === partition).map(({ baseOffset }) => baseOffset);
        if (offsets.length === 0) throw new Error(`Partition ${partition} did not confirm its messages`);
        const next = afterWriting(mark, Math.min(...offsets.map(Number)), count, at);
        if (!next) return null;
        moved[partition] = next;
      }
    }
    return moved;
  }

  async close(): Promise<void> {
    this.connection.end();
    await Promise.allSettled([this.producer?.disconnect(), this.view?.close(), this.admin?.disconnect()]);
  }
}
