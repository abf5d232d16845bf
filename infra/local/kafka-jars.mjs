import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { LaunchError } from './program.mjs';

const KAFKA_VERSION = '4.4.0';
const FETCH_MS = 600_000;

const dependency = (group, artifact, version) =>
  `<dependency><groupId>${group}</groupId><artifactId>${artifact}</artifactId><version>${version}</version></dependency>`;

const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>scorebook</groupId><artifactId>local-kafka</artifactId><version>1</version>
  <dependencies>
    ${dependency('org.apache.kafka', 'kafka_2.13', KAFKA_VERSION)}
    ${dependency('org.slf4j', 'slf4j-simple', '1.7.36')}
  </dependencies>
</project>`;

/** The folder of Apache Kafka's own jars. Maven fetches them once, into the user's cache. */
export function kafkaJars() {
  const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'scorebook');
  const jars = join(cache, `kafka-${KAFKA_VERSION}`);
  if (existsSync(jars)) return jars;

  console.error(`Fetching Apache Kafka ${KAFKA_VERSION} into ${jars}. This needs the internet, once…`);
  mkdirSync(cache, { recursive: true });
  // Built aside and renamed, so that a fetch cut short is not taken for a whole one.
  const draft = mkdtempSync(join(cache, 'fetching-'));
  try {
    writeFileSync(join(draft, 'pom.xml'), POM);
    const goal = ['dependency:copy-dependencies', '-DincludeScope=runtime', '-DoutputDirectory=jars'];
    const { error, status, stdout } = spawnSync('mvn', ['--batch-mode', '--quiet', '--strict-checksums', ...goal], {
      cwd: draft,
      encoding: 'utf8',
      timeout: FETCH_MS,
    });
    if (error?.code === 'ENOENT') throw new LaunchError('Maven is not installed. On Debian: apt-get install maven.');
    if (status !== 0) throw new LaunchError(`Maven could not fetch Kafka:\n${error?.message ?? stdout}`);
    if (!existsSync(jars)) renameSync(join(draft, 'jars'), jars);
    return jars;
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}
