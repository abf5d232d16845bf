import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kafkaJars } from './kafka-jars.mjs';
import { freePort, LaunchError, Program, startAll } from './program.mjs';

const NEEDS_JAVA = 'Kafka needs Java 17 or later. On Debian: apt-get install default-jre-headless.';

/** For a quick start on a small machine, and not for throughput. */
const JAVA_OPTIONS = [
  '-Xmx512m',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Dorg.slf4j.simpleLogger.defaultLogLevel=warn',
  '-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info',
];

function properties({ id, data, port, controllerPort }, all, listeners) {
  const served = [{ protocol: 'PLAINTEXT', port }, ...listeners]
    .map((listener) => `${listener.protocol}://127.0.0.1:${listener.port}`)
    .join();
  return `
process.roles=broker,controller
node.id=${id}
controller.quorum.voters=${all.map((node) => `${node.id}@127.0.0.1:${node.controllerPort}`)}
listeners=${served},CONTROLLER://127.0.0.1:${controllerPort}
advertised.listeners=${served}
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT,SSL:SSL,SASL_SSL:SASL_SSL
log.dirs=${data}
log.cleaner.dedupe.buffer.size=4194304
auto.create.topics.enable=false
offsets.topic.num.partitions=1
offsets.topic.replication.factor=${Math.min(all.length, 3)}
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
share.coordinator.state.topic.replication.factor=1
share.coordinator.state.topic.min.isr=1
group.initial.rebalance.delay.ms=0
# A restarted broker waits for its old session to lapse.
broker.heartbeat.interval.ms=500
broker.session.timeout.ms=5000
`;
}

function brokerCount() {
  const count = process.env.LOCAL_KAFKA_BROKERS || '1';
  if (!/^[135]$/.test(count)) throw new LaunchError('LOCAL_KAFKA_BROKERS must be 1, 3 or 5.');
  return Number(count);
}

/**
 * Throwaway Kafka brokers on loopback, which are their own controllers. A single one may listen with further
 * `protocols`, on `addresses`. `settings` are more lines of properties, and `formatFlags` go to the storage tool.
 */
export async function kafkaBroker({
  detached,
  count = brokerCount(),
  protocols = [],
  settings = '',
  formatFlags = [],
}) {
  if (spawnSync('java', ['-version']).error) throw new LaunchError(NEEDS_JAVA);
  const java = [...JAVA_OPTIONS, '-cp', join(kafkaJars(), '*')];
  const clusterId = `--cluster-id=${randomBytes(16).toString('base64url')}`;
  const folder = mkdtempSync(join(tmpdir(), 'scorebook-kafka-'));
  const [nodes, listeners] = [[], []];
  for (const protocol of protocols) listeners.push({ protocol, port: await freePort() });
  for (let id = 1; id <= count; id++) {
    const [data, file] = [join(folder, `data-${id}`), join(folder, `${id}.properties`)];
    const args = [...java, `-Djava.io.tmpdir=${folder}`, 'kafka.Kafka', file];
    const program = new Program('Kafka', 'java', args, { detached, ready: /Kafka Server started/ });
    nodes.push({ id, data, file, program, port: await freePort(), controllerPort: await freePort() });
  }

  function format(node) {
    writeFileSync(node.file, properties(node, nodes, listeners) + settings);
    const tool = ['kafka.tools.StorageTool', 'format', clusterId, '-c', node.file, ...formatFlags];
    const { status, stderr } = spawnSync('java', [...java, ...tool]);
    if (status === 0) return;
    const tooOld = /UnsupportedClassVersion/.test(stderr);
    throw new LaunchError(tooOld ? NEEDS_JAVA : `Kafka's storage could not be formatted:\n${stderr}`);
  }

  const programs = nodes.map(({ program }) => program);
  return {
    programs,
    addresses: Object.fromEntries(listeners.map(({ protocol, port }) => [protocol, `127.0.0.1:${port}`])),
    variables: { KAFKA_BROKERS: nodes.map(({ port }) => `127.0.0.1:${port}`).join() },
    /** Starts those that are not running, all at once, since none is ready before most are there. */
    async start() {
      for (const node of nodes) if (!existsSync(node.data)) format(node);
      await startAll(programs.filter(({ pid }) => !pid));
    },
    async remove() {
      // Their data goes too, and the last of several would wait in vain for the others.
      await Promise.all(programs.map((program) => program.stop('SIGKILL')));
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
