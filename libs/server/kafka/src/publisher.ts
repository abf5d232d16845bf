import type { Kafka, Producer } from 'kafkajs';
import { Connection, type KafkaSettings } from './connection';
import type { Message } from './envelope';
import { loadKafkaJs } from './load-kafkajs';

const PARTITIONS = 6;
const MOST_REPLICAS = 3;
const ALL_REPLICAS = -1;
/** The largest event, a long imported game, is far below this. */
const LARGEST_MESSAGE_BYTES = 16 * 1024 * 1024;
/** Keeps a request within a broker's default limit, should the topic have been made by hand. */
const REQUEST_CHARACTERS = 500_000;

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

/** Writes to the topic, one request at a time. */
export class Publisher {
  private readonly connection: Connection;
  private producer?: Producer;

  constructor(private readonly settings: KafkaSettings) {
    this.connection = new Connection(settings);
  }

  /** Creates the topic if it is missing, after `beforeCreating`. */
  async open(beforeCreating: () => Promise<unknown>): Promise<void> {
    const [kafka, { Partitioners }] = [await this.connection.client(), await loadKafkaJs()];
    await this.ensureTopic(kafka, beforeCreating);
    this.producer = kafka.producer({
      // Named, since another partitioner would move streams between partitions and so break their order.
      createPartitioner: Partitioners.DefaultPartitioner,
      maxInFlightRequests: 1,
      allowAutoTopicCreation: false,
    });
    await this.producer.connect();
  }

  /** Resolves once every replica in step has all of them. */
  async publish(messages: readonly Message[]): Promise<void> {
    if (!this.producer) throw new Error('The publisher is not open');
    for (const request of inRequests(messages))
      await this.producer.send({ topic: this.settings.topic, acks: ALL_REPLICAS, messages: request });
  }

  async close(): Promise<void> {
    this.connection.end();
    await this.producer?.disconnect().catch(() => {});
  }

  private async ensureTopic(kafka: Kafka, beforeCreating: () => Promise<unknown>): Promise<void> {
    const [{ topic }, admin] = [this.settings, kafka.admin()];
    try {
      await admin.connect();
      if ((await admin.listTopics()).includes(topic)) return;
      await beforeCreating();
      const { brokers } = await admin.describeCluster();
      await admin.createTopics({
        // On KRaft the wait itself can fail. The first send is retried instead.
        waitForLeaders: false,
        topics: [
          {
            topic,
            numPartitions: PARTITIONS,
            replicationFactor: Math.min(brokers.length, MOST_REPLICAS),
            configEntries: [
              { name: 'max.message.bytes', value: String(LARGEST_MESSAGE_BYTES) },
              { name: 'min.insync.replicas', value: brokers.length >= MOST_REPLICAS ? '2' : '1' },
            ],
          },
        ],
      });
    } finally {
      await admin.disconnect().catch(() => {});
    }
  }
}
