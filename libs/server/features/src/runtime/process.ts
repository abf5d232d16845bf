import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { OperatorError } from '@scorebook/event-store';
import type { Club } from './club';
import type { ClubConfig } from '../platform/config';

/** `builtAt` is the URL of a file of the built app. */
export function configFromEnvironment(builtAt: string): ClubConfig {
  const built = (path: string): string => fileURLToPath(new URL(path, builtAt));
  const webRoot = process.env.SCOREBOOK_WEB_ROOT ?? built('../web');
  // An empty value asks for the API alone, as the watch mode does.
  if (webRoot !== '' && !existsSync(join(webRoot, 'index.html'))) {
    throw new OperatorError(`The web app is missing from ${webRoot}. Build it with "npm run build".`);
  }
  return {
    adminToken: process.env.SCOREBOOK_ADMIN_TOKEN || undefined,
    webRoot: webRoot || undefined,
    pairingWorker: built('pairing.worker.mjs'),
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
  const url = process.env.DATABASE_URL;
  if (!url)
    throw new OperatorError(
      'Separate api and worker processes share a PostgreSQL server. Set DATABASE_URL, or run "scorebook serve".',
    );
  return { url };
}
