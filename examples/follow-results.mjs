// An outside consumer of a club's topic: it prints each finished match once, as a line of JSON.
//   KAFKA_BROKERS=127.0.0.1:9092 node examples/follow-results.mjs
// It needs only kafkajs, and takes the club's KAFKA_ settings. They and the messages are described in docs/kafka.md.
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import kafkajs from 'kafkajs';

const { env } = process;
const topic = env.KAFKA_TOPIC || 'scorebook.events';

// A lasting consumer would store this with its own effects, and keep one group id.
const streams = new Map();

function handle({ format, epoch, event }) {
  if (format !== 1) {
    console.error(`This program does not know format ${format}`);
    process.exit(1);
  }
  // After a restore the log comes again under a new epoch, and may differ from the old one.
  const key = `${epoch} ${event.stream}`;
  const stream = streams.get(key) ?? { version: 0 };
  // An earlier one is a repeat. A later one is left from a topic that was cut short, and comes again in its turn.
  if (event.version !== stream.version + 1) return;
  streams.set(key, Object.assign(stream, { version: event.version }));

  if (event.type === 'match.created') stream.match = event.data;
  if (event.type === 'match.finished' && stream.match) {
    const { kind, players } = stream.match;
    const { winner, reason } = event.data;
    console.log(JSON.stringify({ epoch, match: event.stream, kind, players, winner: players[winner] ?? null, reason }));
  }
}

const read = (path) => (path ? readFileSync(path) : undefined);
const kafka = new kafkajs.Kafka({
  brokers: (env.KAFKA_BROKERS || '127.0.0.1:9092').split(',').map((broker) => broker.trim()),
  ssl: env.KAFKA_TLS === 'true' && {
    ca: read(env.KAFKA_TLS_CA_FILE),
    cert: read(env.KAFKA_TLS_CERT_FILE),
    key: read(env.KAFKA_TLS_KEY_FILE),
  },
  sasl: env.KAFKA_SASL_MECHANISM && {
    mechanism: env.KAFKA_SASL_MECHANISM,
    username: env.KAFKA_SASL_USERNAME,
    password: env.KAFKA_SASL_PASSWORD,
  },
  logLevel: kafkajs.logLevel.NOTHING,
});

/** Reads the topic from its start, until something fails. */
async function follow() {
  const consumer = kafka.consumer({
    groupId: `follow-results-${randomUUID()}`,
    // Or asking for a missing topic would create it, with the broker's settings in place of the club's.
    allowAutoTopicCreation: false,
    maxWaitTimeInMs: 1000,
    retry: { retries: 0, restartOnFailure: async () => false },
  });
  const crashed = new Promise((resolve) => consumer.on(consumer.events.CRASH, ({ payload }) => resolve(payload.error)));
  try {
    await consumer.connect();
    await consumer.subscribe({ topic, fromBeginning: true });
    await consumer.run({ autoCommit: false, eachMessage: async ({ message }) => handle(JSON.parse(message.value)) });
    console.error(`Following ${topic}. Press Ctrl+C to stop.`);
    throw await crashed;
  } finally {
    await consumer.disconnect();
  }
}

// The topic may not be there yet, or be deleted and published again.
for (let told; ; await sleep(1000)) {
  await follow().catch(({ message }) => message !== told && console.error(`Waiting for ${topic}: ${(told = message)}`));
}
