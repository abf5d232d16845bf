import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { hasEmbeddedDatabase } from '@scorebook/event-store';
import {
  checkAddress,
  Club,
  configFromEnvironment,
  demoLinks,
  openDemo,
  reportingFaults,
  runUntilStopped,
  type SignInLink,
} from '@scorebook/server';
import { dataDirectory, describeLocation, locationOf, type DataOptions } from './location';

export interface ServeOptions extends DataOptions {
  readonly port: number;
  readonly host: string;
  readonly demo?: boolean;
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];

/** The first is for this computer. */
function addressesOf(host: string, port: number): string[] {
  const outside = Object.values(networkInterfaces()).flatMap(
    (entries) => entries?.filter(({ internal, family }) => !internal && family === 'IPv4') ?? [],
  );
  const hosts = EVERY_ADDRESS.includes(host) ? ['127.0.0.1', ...outside.map(({ address }) => address)] : [host];
  return hosts.map((each) => `http://${each.includes(':') ? `[${each}]` : each}:${port}`);
}

function announce([own = '', ...others]: readonly string[], links: readonly SignInLink[]): void {
  const lines = [
    `Scorebook is running at ${own}`,
    ...others.map((address) => `Other devices can open ${address}`),
    ...links.map(
      ({ name, path }) =>
        `\n${name === null ? 'Create the admin account with this one-time link' : `Sign in as ${name}`}:\n  ${own}${path}`,
    ),
  ];
  console.log(`\n${lines.join('\n')}\n\nPress Ctrl+C to stop.`);
}

async function serve(options: ServeOptions): Promise<void> {
  const config = configFromEnvironment(import.meta.url);
  await checkAddress(options.port, options.host);
  // The demo keeps to a directory of its own, whatever else is set, so that it can never fill a real club.
  const demoDirectory = join(dataDirectory(options), 'demo');
  const location = options.demo ? { directory: demoDirectory } : locationOf(options);
  const isNew = 'directory' in location && !hasEmbeddedDatabase(location.directory);
  console.log(
    isNew
      ? `Creating a new club in ${location.directory}. This takes a few seconds, once…`
      : `Opening the club in ${describeLocation(location)}…`,
  );

  const club = options.demo ? await openDemo(demoDirectory, config, console.log) : await Club.open(location, config);
  try {
    if (!options.demo) await club.work();
    const links = options.demo ? await demoLinks(club) : [(await club.setupLink()) ?? []].flat();
    announce(addressesOf(options.host, await club.listen(options.port, options.host)), links);
  } catch (error) {
    await club.close();
    throw error;
  }
  await runUntilStopped(club);
}

export function runServe(options: ServeOptions): Promise<void> {
  return reportingFaults(() => serve(options));
}
