import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { hallAddresses, ownAddress } from '@scorebook/domain';
import { hasEmbeddedDatabase } from '@scorebook/event-store';
import {
  checkAddress,
  Club,
  configFromEnvironment,
  demoLinks,
  openDemo,
  reportingFaults,
  runUntilStopped,
} from '@scorebook/server';
import { announcement } from './announcement';
import { dataDirectory, describeLocation, locationOf, type DataOptions } from './location';

export interface ServeOptions extends DataOptions {
  readonly port: number;
  readonly host: string;
  readonly demo?: boolean;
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
    const port = await club.listen(options.port, options.host);
    const hall = hallAddresses(options.host, port, networkInterfaces());
    console.log(announcement({ own: ownAddress(options.host, port), hall, links, coloured: process.stdout.isTTY }));
  } catch (error) {
    await club.close();
    throw error;
  }
  await runUntilStopped(club);
}

export function runServe(options: ServeOptions): Promise<void> {
  return reportingFaults(() => serve(options));
}
