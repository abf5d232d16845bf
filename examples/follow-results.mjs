// An outside consumer of a club's topic: it prints each finished match once, as a line of JSON.
//   KAFKA_BROKERS=127.0.0.1:9092 node examples/follow-results.mjs
// It needs only kafkajs. The messages are described in docs/kafka.md.
import { randomUUID } from 'node:crypto';
import kafkajs from 'kafkajs';

const { KAFKA_BROKERS = '127.0.0.1:9092', KAFKA_TOPIC = 'scorebook.events' } = process.env;

// A lasting consumer would store this with its own effects, and keep one group id.
const streams = new Map();

function handle({ format, epoch, event }) {
  if (format !== 1) throw new Error(`This program does not know format ${format}`);
  // After a restore the log comes again under a new epoch, and may differ from the old one.
  const key = `${epoch} ${event.stream}`;
  const stream = streams.get(key) ?? { version: 0 };
  // Events can be repeated, but each first appears in its stream's order.
  if (event.version <= stream.version) return;
  streams.set(key, Object.assign(stream, { version: event.version }));

  if (event.type === 'match.created') stream.match = event.data;
  if (event.type === 'match.finished' && stream.match) {
    const { kind, players } = stream.match;
    const { winner, reason } = event.data;
    console.log(JSON.stringify({ epoch, match: event.stream, kind, players, winner: players[winner] ?? null, reason }));
  }
}

const kafka = new kafkajs.Kafka({ brokers: KAFKA_BROKERS.split(','), logLevel: kafkajs.logLevel.NOTHING });
const consumer = kafka.consumer({ groupId: `follow-results-${randomUUID()}`, maxWaitTimeInMs: 1000 });
consumer.on(consumer.events.CRASH, ({ payload }) => {
  if (payload.restart) return;
  console.error(payload.error.message);
  process.exit(1);
});
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void consumer.disconnect());

await consumer.connect();
await consumer.subscribe({ topic: KAFKA_TOPIC, fromBeginning: true });
await consumer.run({ autoCommit: false, eachMessage: async ({ message }) => handle(JSON.parse(message.value)) });
console.error(`Following ${KAFKA_TOPIC}. Press Ctrl+C to stop.`);
