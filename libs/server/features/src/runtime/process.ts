import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OperatorError } from '@scorebook/event-store';
import type { Club } from './club';
import { readEnvironment } from './environment';
import type { ClubConfig } from '../platform/config';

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
    pairingWorker: built('pairing.worker.mjs'),
    kafkaBrokers: environment.KAFKA_BROKERS,
    kafkaTopic: environment.KAFKA_TOPIC,
    trustedProxies: environment.SCOREBOOK_TRUSTED_PROXIES,
    publicUrl: environment.SCOREBOOK_PUBLIC_URL,
    liveLimit: environment.SCOREBOOK_LIVE_LIMIT,
  };
}

/** Resolves when the club has closed after Ctrl+C or a request to terminate. */
export async function runUntilStopped(club: Club): Promise<void> {
  // The listeners stay, since a terminal and npm each pass the same Ctrl+C on.
  await new Promise((resolve) => ['SIGINT', 'SIGTERM'].forEach((signal) => process.on(signal, resolve)));
  await club.close();
}

/** Runs a program's main function. What the operator can mend is reported in a sentence, and a bug with its stack. */
export async function reportingFaults(main: () => Promise<void>): Promise<void> {
  try {
    await main();
    process.exitCode = 0;
  } catch (error) {
    console.error(error instanceof OperatorError ? error.message : error);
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
