import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { hasEmbeddedDatabase, type DatabaseLocation } from '@scorebook/event-store';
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
  runLaptop,
  runUntilStopped,
  type SignInLink,
} from '@scorebook/server';
import { hallAddresses, ownAddress } from '@scorebook/server-hall';
import { OWN_ADDRESS, startLog, type Address, type ClubConfig } from '@scorebook/server-kernel';
import { finishInterruptedSwap, hostAfterRestart } from '@scorebook/server-operations';
import { announcement } from './announcement';
import { dataDirectory, describeLocation, locationOf, requireLasting, type DataOptions } from './location';

/** Those between which an admin can move the club. */
const LAPTOP_HOSTS = [undefined, OWN_ADDRESS, '0.0.0.0'];

export interface ServeOptions extends DataOptions {
  readonly port: number;
  /** Without one it is loopback, unless an admin has let phones in this evening. */
  readonly host?: string;
  readonly demo?: boolean;
  /** Prints a new sign-in link for each admin. */
  readonly adminLink?: boolean;
  /** Told the club's address on this computer once it is served, and the links that were printed. */
  readonly onRunning?: (address: string, links: readonly SignInLink[]) => void;
}

async function linksFor(club: Club, { demo, adminLink }: ServeOptions): Promise<SignInLink[]> {
  if (demo) return demoLinks(club);
  return adminLink ? club.adminLinks() : [(await club.setupLink()) ?? []].flat();
}

/** Gives the club's address on this computer. */
async function announce(
  club: Club,
  { host, port: asked }: Address,
  links: SignInLink[],
  publicUrl?: string,
): Promise<string> {
  const port = await club.listen(asked, host);
  const hall = publicUrl ? [publicUrl] : hallAddresses(host, port, networkInterfaces());
  console.log(announcement({ own: ownAddress(host, port), publicUrl, hall, links, coloured: process.stdout.isTTY }));
  return ownAddress(host, port);
}

/** A PostgreSQL server has its own means of backup, and the demo must not fill a real club's backup folder. */
function filesOf(location: DatabaseLocation, demo?: boolean): ClubConfig {
  if ('url' in location) return {};
  const [dataDirectory, own] = [location.directory, join(location.directory, 'backups')];
  const plan = backupsFromEnvironment(own);
  return { dataDirectory, backups: plan && demo ? { ...plan, directory: own } : plan };
}

async function serve(options: ServeOptions): Promise<void> {
  const { SCOREBOOK_LOG_FORMAT: format = 'text', SCOREBOOK_LOG_LEVEL: level } = readEnvironment();
  startLog({ service: 'club', format, level });
  const { demo, port } = options;
  const settings = configFromEnvironment(import.meta.url);
  // The demo keeps to a directory of its own, whatever else is set, so that it can never fill a real club.
  const location = demo ? { directory: join(dataDirectory(options), 'demo') } : locationOf(options);
  const directory = 'directory' in location ? location.directory : undefined;
  const isServer = format !== 'text' || settings.publicUrl !== undefined || settings.trustedProxies !== undefined;
  const laptop = directory !== undefined && !isServer && LAPTOP_HOSTS.includes(options.host);
  const host = options.host ?? (laptop ? hostAfterRestart(directory) : OWN_ADDRESS);
  await checkAddress(port, host);
  requireLasting(location);
  if (directory) await finishInterruptedSwap(directory);
  await refuseLostDatabase(location);
  console.log(
    directory && !hasEmbeddedDatabase(directory)
      ? `Creating a new club in ${directory}. This takes a few seconds, once…`
      : `Opening the club in ${describeLocation(location)}…`,
  );

  const config = { ...settings, ...filesOf(location, demo), demo, laptop };
  let asked = options;

  function open(): Promise<Club> {
    return demo && directory ? openDemo(directory, config, console.log) : Club.open(location, config);
  }

  async function start(club: Club, address: Address): Promise<void> {
    if (!demo) await club.work();
    if (format === 'text') {
      const links = await linksFor(club, asked);
      const own = await announce(club, address, links, config.publicUrl);
      asked.onRunning?.(own, links);
      // A restore starts the club again, in the page that is already open.
      asked = { port };
      return;
    }
    await noteMissingAdmin(club);
    console.log(`Scorebook is running at ${ownAddress(host, await club.listen(port, host))} with its worker.`);
  }

  if (laptop) return runLaptop(directory, { host, port }, { open, start });
  const club = await open();
  await runUntilStopped(club, () => start(club, { host, port }));
}

export function runServe(options: ServeOptions): Promise<void> {
  return reportingFaults(() => serve(options));
}
