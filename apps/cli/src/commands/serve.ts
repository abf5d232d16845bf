import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { hasEmbeddedDatabase } from '@scorebook/event-store';
import {
  backupsFromEnvironment,
  checkAddress,
  Club,
  configFromEnvironment,
  demoLinks,
  noteMissingAdmin,
  openDemo,
  readEnvironment,
  refuseLostDatabase,
  reportingFaults,
  runUntilStopped,
} from '@scorebook/server';
import { hallAddresses, ownAddress } from '@scorebook/server-hall';
import { startLog } from '@scorebook/server-kernel';
import { announcement } from './announcement';
import { dataDirectory, describeLocation, locationOf, requireLasting, type DataOptions } from './location';

export interface ServeOptions extends DataOptions {
  readonly port: number;
  readonly host: string;
  readonly demo?: boolean;
  /** Told the club's address on this computer, once it is served. */
  readonly onRunning?: (address: string) => void;
}

async function announce(club: Club, options: ServeOptions, publicUrl?: string): Promise<void> {
  const { host, port: asked, demo } = options;
  const links = demo ? await demoLinks(club) : [(await club.setupLink()) ?? []].flat();
  const port = await club.listen(asked, host);
  const hall = publicUrl ? [publicUrl] : hallAddresses(host, port, networkInterfaces());
  console.log(announcement({ own: ownAddress(host, port), publicUrl, hall, links, coloured: process.stdout.isTTY }));
  options.onRunning?.(ownAddress(host, port));
}

async function serve(options: ServeOptions): Promise<void> {
  const { SCOREBOOK_LOG_FORMAT: format = 'text', SCOREBOOK_LOG_LEVEL: level } = readEnvironment();
  startLog({ service: 'club', format, level });
  const config = configFromEnvironment(import.meta.url);
  await checkAddress(options.port, options.host);
  // The demo keeps to a directory of its own, whatever else is set, so that it can never fill a real club.
  const demoDirectory = join(dataDirectory(options), 'demo');
  const location = options.demo ? { directory: demoDirectory } : locationOf(options);
  requireLasting(location);
  await refuseLostDatabase(location);
  const isNew = 'directory' in location && !hasEmbeddedDatabase(location.directory);
  console.log(
    isNew
      ? `Creating a new club in ${location.directory}. This takes a few seconds, once…`
      : `Opening the club in ${describeLocation(location)}…`,
  );

  // A PostgreSQL server has its own means of backup, and the demo must not fill a real club's backup folder.
  const plan = 'directory' in location ? backupsFromEnvironment(join(location.directory, 'backups')) : undefined;
  const backups = plan && options.demo ? { ...plan, directory: join(demoDirectory, 'backups') } : plan;
  const club = options.demo
    ? await openDemo(demoDirectory, { ...config, backups }, console.log)
    : await Club.open(location, { ...config, backups });
  await runUntilStopped(club, async () => {
    if (!options.demo) await club.work();
    if (format === 'text') return announce(club, options, config.publicUrl);
    await noteMissingAdmin(club);
    const port = await club.listen(options.port, options.host);
    console.log(`Scorebook is running at ${ownAddress(options.host, port)} with its worker.`);
  });
}

export function runServe(options: ServeOptions): Promise<void> {
  return reportingFaults(() => serve(options));
}
