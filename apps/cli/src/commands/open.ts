import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDirectoryOpen, tryLockFile } from '@scorebook/event-store';
import { showInBrowser } from './browser';
import { answeringAddress, noteAddress, notedPort, serveNotingAddress } from './club-address';
import { freePort, LOOPBACK } from './free-port';
import { dataDirectory, type DataOptions } from './location';

export interface OpenOptions extends DataOptions {
  readonly adminLink?: boolean;
  readonly port?: number;
}

const USUAL_PORT = 3000;
const RETRY_MS = 250;
/** How long another command may hold the club without serving it. */
const PATIENCE_MS = 20_000;
/** A start may have to rebuild the tables of a large club. */
const LONGEST_WAIT_MS = 300_000;
const NO_ANSWER = 'The club does not answer. Look at the other Scorebook window, or close it and start again.';
const CLOSE_FIRST = `The club is running. Close its Scorebook window first, and then start this again.
A klub fut. Előbb zárd be a Scorebook ablakát, majd indítsd el ezt újra.`;
const KEEP_OPEN = `The club runs for as long as this window is open.
A klub addig fut, amíg ez az ablak nyitva van.`;

/** Held from the first moment to the last, whereas the club's own lock comes late and is let go during a restore. */
function claimLaunch(directory: string): (() => void) | null {
  try {
    mkdirSync(directory, { recursive: true, mode: 0o700 });
    return tryLockFile(join(directory, 'open.lock'));
  } catch {
    // The start will say what is wrong with the directory.
    return () => {};
  }
}

/** Gives the address of the club if it runs already, and otherwise the claim on starting it. Null if neither comes. */
async function addressOrClaim(directory: string): Promise<string | (() => void) | null> {
  const end = performance.now() + LONGEST_WAIT_MS;
  for (let [tries, waited] = [0, 0]; performance.now() < end; tries++) {
    const release = claimLaunch(directory);
    if (release && (!isDirectoryOpen(directory) || waited >= PATIENCE_MS)) return release;
    release?.();
    const address = await answeringAddress(directory);
    if (address) return address;
    if (tries === 0) console.log('The club is starting in another window. Waiting for it…');
    if (release) waited += RETRY_MS;
    await sleep(RETRY_MS);
  }
  return null;
}

async function start(directory: string, options: OpenOptions): Promise<void> {
  const usual = options.port ?? USUAL_PORT;
  // An address is left behind only by a crash, and the hall's phones are then still trying that port.
  const port = await freePort(usual, options.port === undefined ? notedPort(directory) : undefined);
  if (port !== usual && usual !== 0) console.log(`Using port ${port} in place of ${usual}.`);
  noteAddress(directory, `http://${LOOPBACK}:${port}`);
  await serveNotingAddress({
    ...options,
    port,
    onRunning(address, links) {
      console.log(KEEP_OPEN);
      // Of several admins, each picks their own link in this window.
      void showInBrowser(address, options.adminLink && links.length === 1 ? links[0]?.path : undefined);
    },
  });
}

/** What a double click does: it shows the club in the browser, and first starts it if it is not running. */
export async function runOpen(options: OpenOptions): Promise<void> {
  const directory = dataDirectory(options);
  const found = await addressOrClaim(directory);
  if (typeof found === 'function') return start(directory, options).finally(found);
  if (found === null || options.adminLink) {
    console.error(found === null ? NO_ANSWER : CLOSE_FIRST);
    process.exitCode = 1;
    return;
  }
  console.log(`The club is running already, at ${found}`);
  await showInBrowser(found);
}
