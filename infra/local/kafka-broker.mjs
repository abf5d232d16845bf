import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kafkaJars } from './kafka-jars.mjs';
import { freePort, LaunchError, Program } from './program.mjs';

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

const properties = (data, port, controllerPort) => `
process.roles=broker,controller
node.id=1
controller.quorum.voters=1@127.0.0.1:${controllerPort}
listeners=PLAINTEXT://127.0.0.1:${port},CONTROLLER://127.0.0.1:${controllerPort}
advertised.listeners=PLAINTEXT://127.0.0.1:${port}
controller.listener.names=CONTROLLER
inter.broker.listener.name=PLAINTEXT
listener.security.protocol.map=CONTROLLER:PLAINTEXT,PLAINTEXT:PLAINTEXT
log.dirs=${data}
log.cleaner.dedupe.buffer.size=4194304
auto.create.topics.enable=false
offsets.topic.num.partitions=1
offsets.topic.replication.factor=1
transaction.state.log.replication.factor=1
transaction.state.log.min.isr=1
share.coordinator.state.topic.replication.factor=1
share.coordinator.state.topic.min.isr=1
group.initial.rebalance.delay.ms=0
# A restarted broker waits for its old session to lapse.
broker.heartbeat.interval.ms=500
broker.session.timeout.ms=5000
`;

/** A throwaway Kafka broker on loopback, which is its own controller. */
export async function kafkaBroker({ detached }) {
  if (spawnSync('java', ['-version']).error) throw new LaunchError(NEEDS_JAVA);
  const java = [...JAVA_OPTIONS, '-cp', join(kafkaJars(), '*')];
  const [port, controllerPort] = [await freePort(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'scorebook-kafka-'));
  const [data, settings] = [join(folder, 'data'), join(folder, 'server.properties')];
  const program = new Program('Kafka', 'java', [...java, `-Djava.io.tmpdir=${folder}`, 'kafka.Kafka', settings], {
    detached,
    ready: /Kafka Server started/,
  });

  function format() {
    writeFileSync(settings, properties(data, port, controllerPort));
    const id = `--cluster-id=${randomBytes(16).toString('base64url')}`;
    const { status, stderr } = spawnSync('java', [...java, 'kafka.tools.StorageTool', 'format', id, '-c', settings]);
    if (status === 0) return;
    const tooOld = /UnsupportedClassVersion/.test(stderr);
    throw new LaunchError(tooOld ? NEEDS_JAVA : `Kafka's storage could not be formatted:\n${stderr}`);
  }

  return {
    program,
    variables: { KAFKA_BROKERS: `127.0.0.1:${port}` },
    async start() {
      if (!existsSync(data)) format();
      await program.start();
    },
    async remove() {
      await program.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
