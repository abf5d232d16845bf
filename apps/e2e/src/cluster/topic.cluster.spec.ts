import 'reflect-metadata';
import { randomUUID } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Partitioners, type Admin } from 'kafkajs';
import type { Created, Match } from '@scorebook/contracts';
import { EventStore, Leases, openDatabase, type Database } from '@scorebook/event-store';
import { closeAtEnd, copyBlankDatabase, scratchFolder, writeStream } from '@scorebook/event-store/testing';
import { Relay, TopicReader, type KafkaSettings } from '@scorebook/kafka';
import { kafkaBroker } from '@scorebook/local-cluster';
import { ROOT, scorebook, startClub, startProcess } from '../club-process';
import { makeCertificates } from '../operations/certificates';
import { endAfterAll } from '../operations/processes';
import { asKafkaAdmin, client, readTopic } from './topic';
import { until } from './until';

const PASSWORD = 'hunter2-of-the-club';
const certificates = makeCertificates(scratchFolder());
const keep = endAfterAll();
const warned = jest.spyOn(console, 'warn').mockImplementation(() => {});
const logged = jest.spyOn(console, 'error').mockImplementation(() => {});
const warnings = () => warned.mock.calls.join('\n');

let kafka: Awaited<ReturnType<typeof kafkaBroker>>, broker: string;
let database: Database, store: EventStore;
let topic: string, relay: Relay | undefined, leases: Leases;

beforeAll(async () => {
  const { folder, authority, server } = certificates;
  writeFileSync(join(folder, 'broker.pem'), readFileSync(server.key, 'utf8') + readFileSync(server.cert, 'utf8'));
  const jaas = (mechanism: string, module: string) =>
    `listener.name.sasl_ssl.${mechanism}.sasl.jaas.config=org.apache.kafka.common.security.${module};`;
  const settings = [
    // As brokers are unless told otherwise.
    'auto.create.topics.enable=true',
    'ssl.keystore.type=PEM',
    `ssl.keystore.location=${join(folder, 'broker.pem')}`,
    'ssl.truststore.type=PEM',
    `ssl.truststore.location=${authority}`,
    'listener.name.ssl.ssl.client.auth=required',
    'sasl.enabled.mechanisms=PLAIN,SCRAM-SHA-256,SCRAM-SHA-512',
    jaas('plain', `plain.PlainLoginModule required user_club="${PASSWORD}"`),
    jaas('scram-sha-256', 'scram.ScramLoginModule required'),
    jaas('scram-sha-512', 'scram.ScramLoginModule required'),
  ].join('\n');
  const formatFlags = [256, 512].flatMap((bits) => [
    '--add-scram',
    `SCRAM-SHA-${bits}=[name=club,password=${PASSWORD}]`,
  ]);
  kafka = await kafkaBroker({ detached: false, count: 1, protocols: ['SSL', 'SASL_SSL'], settings, formatFlags });
  broker = kafka.variables.KAFKA_BROKERS;
  await kafka.start();
  database = await openDatabase({ directory: await copyBlankDatabase(scratchFolder()) });
  store = new EventStore(database);
  for (let streams = 0; streams < 12; streams++) await writeStream(store, 3);
}, 900_000);

closeAtEnd(() => Promise.all([database?.close(), kafka?.remove()]));
beforeEach(() => {
  topic = `club.${randomUUID()}`;
  jest.clearAllMocks();
});
afterEach(() => relay?.stop());

const admin = <Value>(work: (admin: Admin) => Promise<Value>) => asKafkaAdmin(broker, work);
const exists = async () => (await admin((each) => each.listTopics())).includes(topic);

function startRelay(settings: Partial<KafkaSettings> = {}) {
  leases = new Leases(database);
  relay = new Relay(store, leases, { brokers: [broker], topic, ...settings });
  relay.start();
}

function caughtUp() {
  const done = `SELECT FROM relay_checkpoints JOIN log_head USING (epoch, position) WHERE topic = $1`;
  return until('the relay has caught up', async () => (await database.query(done, [topic])).length > 0, 50);
}

async function published(settings?: Partial<KafkaSettings>) {
  startRelay(settings);
  await caughtUp();
}

const fault = () => until('the relay halts', async () => (await leases.list())[0]?.fault, 50);

async function deleteTopic() {
  await admin((each) => each.deleteTopics({ topics: [topic] }));
  await until('the topic is gone', async () => !(await exists()), 50);
}

async function createTopic(numPartitions: number, configEntries: { name: string; value: string }[] = []) {
  await admin((each) =>
    each.createTopics({ waitForLeaders: false, topics: [{ topic, numPartitions, configEntries }] }),
  );
  await until('it has leaders', () => admin((each) => each.fetchTopicOffsets(topic)).catch(() => null), 50);
}

/** Writes to each of six partitions as another club would. */
async function writeAsAnotherClub(count: number) {
  const event = { stream: 'club:club', version: 1, type: 'club.founded', schema: 1 };
  const value = JSON.stringify({ scorebook: 'event', format: 1, epoch: 'another', position: 1, hash: '', event });
  const producer = client(broker).producer({ createPartitioner: Partitioners.DefaultPartitioner });
  await producer.connect();
  const messages = Array.from({ length: 6 * count }, (_, n) => ({ partition: n % 6, value }));
  await producer.send({ topic, messages }).finally(() => producer.disconnect());
}

/** A new consumer that takes each stream's next version gets the whole log. Gives how many messages it passed over. */
async function expectWholeLog() {
  await caughtUp();
  const { epoch, position } = await store.head();
  const own = (await readTopic(broker, topic)).filter(({ envelope }) => envelope.epoch === epoch);
  const versions = new Map<string, number>();
  const taken = own.filter(
    ({ key, envelope: { event } }) =>
      event.version === (versions.get(key) ?? 0) + 1 && versions.set(key, event.version),
  );
  expect(taken).toHaveLength(position);
  return own.length - position;
}

const publishedAgain = () => until('the relay notices', () => warnings().includes('published to it again'), 50);

describe('the topic', () => {
  it('is published to once, across restarts and added partitions', async () => {
    await published();
    await relay!.stop();
    await admin((each) => each.createPartitions({ topicPartitions: [{ topic, count: 9 }] }));
    await writeStream(store, 2);
    await published();
    expect([await expectWholeLog(), warnings()]).toEqual([0, '']);
  });

  it('is made and filled again when it is deleted while nothing is played', async () => {
    await published();
    await admin((each) => each.deleteTopics({ topics: [topic] }));
    await publishedAgain();
    expect(await expectWholeLog()).toBe(0);
  });

  it('gets the whole log, and nothing ahead of it, when a consumer has made it anew', async () => {
    await published();
    await relay!.stop();
    await deleteTopic();
    const consumer = client(broker).consumer({ groupId: randomUUID() });
    await consumer.connect();
    await until('the consumer has made it', () => consumer.subscribe({ topic }).then(exists, () => false), 50);
    await consumer.disconnect();
    await writeStream(store, 2);
    await published();
    expect(await expectWholeLog()).toBe(0);
    expect(warnings()).toMatch(/may drop old events[^]*published to it again/);
  });

  it('gets it when it is made anew under a running relay, with as many partitions', async () => {
    await published();
    await admin((each) => each.deleteTopics({ topics: [topic] }));
    await createTopic(6);
    const isEmpty = async () =>
      (await admin((each) => each.fetchTopicOffsets(topic))).every(({ high }) => high === '0');
    await until('the broker has the new one', async () => warnings().includes('again') || (await isEmpty()), 50);
    await writeStream(store, 2);
    await publishedAgain();
    expect(await expectWholeLog()).toBe(0);
  });

  it("gets it when another club has filled it past the old one's ends", async () => {
    await published();
    await relay!.stop();
    await deleteTopic();
    await createTopic(6);
    await writeAsAnotherClub((await store.head()).position);
    startRelay();
    await publishedAgain();
    expect(await expectWholeLog()).toBe(0);
  });

  it('gets it when its front has been cut off', async () => {
    await published();
    await admin(async (each) => {
      const { partition } = (await each.fetchTopicOffsets(topic)).find(({ high }) => Number(high) > 1)!;
      await each.deleteTopicRecords({ topic, partitions: [{ partition, offset: '1' }] });
    });
    await publishedAgain();
    expect(await expectWholeLog()).toBe((await store.head()).position - 1);
  });

  it('gets it once more after an upgrade from a checkpoint without marks', async () => {
    await published();
    await relay!.stop();
    await database.query(`UPDATE relay_checkpoints SET marks = NULL`);
    await writeStream(store, 1);
    await published();
    expect(await expectWholeLog()).toBe((await store.head()).position - 1);
  });

  it('goes on, with a warning, when another club writes to it too', async () => {
    await published();
    await writeAsAnotherClub(1);
    await writeStream(store, 2);
    expect(await expectWholeLog()).toBe(0);
    expect(warnings()).toMatch(/^The topic \S+ has another writer\. Give each club its own KAFKA_TOPIC\.$/);
  });

  it('is refused if it is compacted', async () => {
    await createTopic(1, [{ name: 'cleanup.policy', value: 'compact' }]);
    startRelay();
    expect(await fault()).toContain('set cleanup.policy=delete');
  });

  it('may be compressed in a way that kafkajs cannot read', async () => {
    await createTopic(6, [{ name: 'compression.type', value: 'lz4' }]);
    await published();
    await writeAsAnotherClub(1);
    await writeStream(store, 2);
    await caughtUp();
    expect(warnings()).not.toContain('again');
  });
});

describe('TLS and SASL', () => {
  const pem = (file: string) => readFileSync(file, 'utf8');
  const tls = { ca: pem(certificates.authority) };
  const withCertificate = { ...tls, cert: pem(certificates.client.cert), key: pem(certificates.client.key) };
  const sasl = { mechanism: 'scram-sha-512', username: 'club', password: PASSWORD } as const;
  const wrong = { ...sasl, password: 'hunter3' };

  it.each([
    ['a client certificate', 'SSL', { tls: withCertificate }],
    ['PLAIN', 'SASL_SSL', { tls, sasl: { ...sasl, mechanism: 'plain' } }],
    ['SCRAM-SHA-256', 'SASL_SSL', { tls, sasl: { ...sasl, mechanism: 'scram-sha-256' } }],
  ] as const)('publish with %s', async (_, protocol, security) => {
    await published({ brokers: [kafka.addresses[protocol]], ...security });
    expect(await expectWholeLog()).toBe(0);
  });

  it.each([
    ['a wrong password', 'SASL_SSL', { tls, sasl: wrong }, 'KAFKA_SASL_PASSWORD'],
    ['a wrong PLAIN password', 'SASL_SSL', { tls, sasl: { ...wrong, mechanism: 'plain' } }, 'KAFKA_SASL_PASSWORD'],
    ['no sign-in', 'SASL_SSL', { tls }, 'KAFKA_SASL'],
    ['no TLS', 'SASL_SSL', { sasl }, 'KAFKA_TLS'],
    ['another authority', 'SASL_SSL', { tls: { ca: pem(certificates.stranger) }, sasl }, 'KAFKA_TLS_CA_FILE'],
    ['no client certificate', 'SSL', { tls }, 'KAFKA_TLS'],
  ] as const)('say what to check after %s, and never the password', async (_, protocol, security, remedy) => {
    startRelay({ brokers: [kafka.addresses[protocol]], ...security });
    expect(await fault()).toContain(remedy);
    expect(logged.mock.calls.join()).not.toContain('hunter');
  });

  it("feed Scorebook's own readers, also once the topic has been made anew", async () => {
    const settings = { brokers: [kafka.addresses.SASL_SSL], topic, tls, sasl };
    await published(settings);
    const heard = new Set<string>();
    const reader = new TopicReader(settings, {
      group: topic,
      meanwhile: '',
      receive: ({ event }) => heard.add(event.stream),
    });
    async function hearsNewEvents() {
      const written: string[] = [];
      await until(
        'it hears one',
        async () => written.push(await writeStream(store, 1)) && written.some((each) => heard.has(each)),
      );
    }
    reader.start();
    try {
      await hearsNewEvents();
      await admin((each) => each.deleteTopics({ topics: [topic] }));
      await publishedAgain();
      await hearsNewEvents();
      await expectWholeLog();
    } finally {
      await reader.stop();
    }
  });

  const variables = () => ({
    KAFKA_BROKERS: kafka.addresses.SASL_SSL,
    KAFKA_TOPIC: topic,
    KAFKA_TLS: 'true',
    KAFKA_TLS_CA_FILE: certificates.authority,
    KAFKA_SASL_MECHANISM: 'SCRAM-SHA-512',
    KAFKA_SASL_USERNAME: 'club',
    KAFKA_SASL_PASSWORD: PASSWORD,
  });

  it('stop the start on a key in place of its file, without repeating it', () => {
    const files = { KAFKA_TLS_CERT_FILE: certificates.client.cert, KAFKA_TLS_KEY_FILE: withCertificate.key };
    const { status, stderr } = scorebook(['serve', '--data', scratchFolder()], { env: { ...variables(), ...files } });
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^KAFKA_TLS_KEY_FILE must name a PEM file[^\n]*\n$/)]);
  });

  it('carry a club to the example consumer, which makes no topic and outlasts its deletion', async () => {
    const example = keep(await startProcess([join(ROOT, 'examples/follow-results.mjs')], /Waiting/, variables()));
    expect(await exists()).toBe(false);
    const data = await copyBlankDatabase(scratchFolder());
    const club = keep(await startClub({ data, env: { ...variables(), SCOREBOOK_LOG_LEVEL: 'debug' } }));
    const addMember = async (name: string) => (await club.api<Created>('POST', 'members', { name })).id;
    const players = [await addMember('Anna'), await addMember('Bea')];
    async function finishMatch() {
      const { id, version } = await club.api<Match>('POST', 'matches', { kind: 'chess', players });
      await club.api('POST', `matches/${id}/actions`, { player: players[0], version, action: { type: 'resign' } });
      await until('the example prints it', () => example.output().includes(id));
    }
    await finishMatch();
    await admin((each) => each.deleteTopics({ topics: [topic] }));
    await finishMatch();
    expect(example.output().match(/^\{/gm)).toHaveLength(2);

    await until('the club notices', () => club.output().includes('published to it again'));
    const { position } = await club.api<{ position: number }>('GET', 'health');
    const positions = async () => new Set((await readTopic(broker, topic)).map(({ envelope }) => envelope.position));
    await until('the topic is whole', async () => (await positions()).size >= position);
    await Promise.all([club.end(), example.end()]);
    expect(club.output() + example.output()).not.toContain('hunter');
  });
});
