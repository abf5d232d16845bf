import { randomUUID } from 'node:crypto';
import { Kafka, logLevel, type Admin } from 'kafkajs';
import type { Envelope } from '@scorebook/kafka';
import { TOPIC } from './rig';
import { until } from './until';

export interface Published {
  key: string;
  partition: number;
  envelope: Envelope;
}

export const client = (broker: string) => new Kafka({ brokers: broker.split(','), logLevel: logLevel.NOTHING });

export async function asKafkaAdmin<Value>(broker: string, work: (admin: Admin) => Promise<Value>) {
  const admin = client(broker).admin();
  await admin.connect();
  return work(admin).finally(() => admin.disconnect());
}

/** All that the topic holds now, each partition in its order. */
export async function readTopic(broker: string, topic = TOPIC) {
  const ends = await asKafkaAdmin(broker, (admin) => admin.fetchTopicOffsets(topic));
  const published: Published[] = [];
  const reached = new Map<number, number>();
  const consumer = client(broker).consumer({ groupId: randomUUID(), maxWaitTimeInMs: 200 });
  try {
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({
      autoCommit: false,
      eachBatch: async ({ batch: { partition, messages } }) => {
        for (const { key, value, offset } of messages) {
          published.push({ key: String(key), partition, envelope: JSON.parse(String(value)) });
          reached.set(partition, Number(offset) + 1);
        }
      },
    });
    await until('the topic is read', () =>
      ends.every((end) => (reached.get(end.partition) ?? Number(end.low)) >= Number(end.high)),
    );
    return published;
  } finally {
    await consumer.disconnect();
  }
}
