import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { OperatorError } from '@scorebook/event-store';
import { describeError, writeLog, type BackupPlan, type ClubConfig } from '@scorebook/server-kernel';
import { readEnvironment } from './environment';
import { kafkaSecurityOf } from './kafka-security';
import { followTimeZone } from './time-zone';

function requireWebApp(built: string): string | undefined {
  const webRoot = process.env.SCOREBOOK_WEB_ROOT ?? built;
  // An empty value asks for the API alone, as the watch mode does.
  if (webRoot !== '' && !existsSync(join(webRoot, 'index.html'))) {
    throw new OperatorError(`The web app is missing from ${webRoot}. Build it with "npm run build".`);
  }
  return webRoot || undefined;
}

/** `builtAt` is the URL of a file of the built app. */
export function configFromEnvironment(builtAt: string, { pages = true } = {}): ClubConfig {
  const environment = readEnvironment();
  const built = (path: string): string => fileURLToPath(new URL(path, builtAt));
  return {
    adminToken: environment.SCOREBOOK_ADMIN_TOKEN,
    webRoot: pages ? requireWebApp(built('../web')) : undefined,
    draughtsWorker: built('draughts.worker.mjs'),
    listWorker: built('list.worker.mjs'),
    pairingWorker: built('pairing.worker.mjs'),
    siteRoot: built('../site'),
    kafkaBrokers: environment.KAFKA_BROKERS,
    kafkaTopic: environment.KAFKA_TOPIC,
    kafkaSecurity: environment.KAFKA_BROKERS && kafkaSecurityOf(environment),
    trustedProxies: environment.SCOREBOOK_TRUSTED_PROXIES,
    publicUrl: environment.SCOREBOOK_PUBLIC_URL,
    liveLimit: environment.SCOREBOOK_LIVE_LIMIT,
  };
}

/** Undefined when they are turned off. `directory` is where they go unless the environment names another. */
export function backupsFromEnvironment(directory: string): BackupPlan | undefined {
  const {
    SCOREBOOK_BACKUP_DIR: named,
    SCOREBOOK_BACKUP_SECONDS: seconds,
    SCOREBOOK_BACKUP_KEEP: keep,
  } = readEnvironment();
  return seconds === 0 ? undefined : { directory: resolve(named ?? directory), everyMs: 1000 * seconds, keep };
}

/** Runs a program's main function. What the operator can mend is reported in a sentence, and a bug with its stack. */
export async function reportingFaults(main: () => Promise<void>): Promise<void> {
  // V8 would let the heap grow to four times what is in use before it collects.
  setFlagsFromString('--heap-growing-percent=60');
  try {
    followTimeZone();
    await main();
    process.exitCode = 0;
  } catch (error) {
    writeLog('fatal', error instanceof OperatorError ? error.message : describeError(error));
    process.exitCode = error instanceof OperatorError && error.fault === 'usage' ? 2 : 1;
  }
}

export function requireServerDatabase(): { url: string } {
  const url = readEnvironment().DATABASE_URL;
  if (!url)
    throw new OperatorError(
      'Separate api and worker processes share a PostgreSQL server. Set DATABASE_URL, or run "scorebook serve".',
    );
  return { url };
}
