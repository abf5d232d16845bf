import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Injectable } from '@nestjs/common';
import type { RestoreState } from '@scorebook/contracts';
import {
  Database,
  EventStore,
  messageOf,
  NewerArchive,
  OperatorError,
  readArchiveHeader,
} from '@scorebook/event-store';
import { serviceRefusal } from '@scorebook/server-kernel';
import { Backups, causeOf } from '../backups/backups';
import { laptopRefusal } from '../refusals';
import { Orders } from './orders';
import { restoredClub, restoreFolder } from './restore-swap';

const MOST_GIGABYTES = 4;

/** Checks a backup and loads it into a new data directory. Progress runs from 0 to 1. */
type Load = (backup: string, directory: string, onProgress: (share: number) => void) => Promise<unknown>;

async function requireBackup(path: string): Promise<void> {
  const header = await readArchiveHeader(path).catch((error: unknown) =>
    Promise.reject(laptopRefusal(error instanceof NewerArchive ? 'backup-too-new' : 'not-a-backup')),
  );
  if (!header.private) throw laptopRefusal('public-archive');
}

/** Makes a club from a backup while the present one goes on, and then orders the two to be swapped. */
@Injectable()
export class Restores {
  state: RestoreState = { state: 'none' };
  /** Set by whatever runs the club, since loading a backup takes every feature. */
  load?: Load;

  constructor(
    private readonly backups: Backups,
    private readonly database: Database,
    private readonly orders: Orders,
    private readonly store: EventStore,
  ) {}

  requireIdle(): void {
    if (this.state.state === 'running') throw laptopRefusal('restore-running');
  }

  /** Works on a copy, since a listed backup may be rotated away meanwhile, or its stick pulled out. */
  async begin(dataDirectory: string, source: string | IncomingMessage): Promise<RestoreState> {
    if (!this.load) throw laptopRefusal('not-at-laptop');
    this.requireIdle();
    if (typeof source !== 'string' && Number(source.headers['content-length']) > MOST_GIGABYTES * 2 ** 30)
      throw laptopRefusal('backup-too-large', { gigabytes: MOST_GIGABYTES });
    const copy = join(restoreFolder(dataDirectory), 'backup');
    this.state = { state: 'running', percent: 0 };
    try {
      await rm(restoreFolder(dataDirectory), { recursive: true, force: true });
      await mkdir(restoreFolder(dataDirectory), { recursive: true, mode: 0o700 });
      await pipeline(typeof source === 'string' ? createReadStream(source) : source, createWriteStream(copy));
      await requireBackup(copy);
    } catch (error) {
      await this.giveUp(dataDirectory, { state: 'none' });
      throw causeOf(error) === 'disk-full' ? serviceRefusal('disk-full') : error;
    }
    void this.prepare(this.load, dataDirectory, copy).catch((error: unknown) => {
      const isBad = error instanceof OperatorError && error.fault === 'input';
      const cause = causeOf(error) === 'disk-full' ? 'disk-full' : isBad ? 'bad-backup' : 'other';
      const [detail = ''] = messageOf(error).replaceAll(copy, 'The backup').split('\n');
      return this.giveUp(dataDirectory, { state: 'failed', cause, detail });
    });
    return this.state;
  }

  private async prepare(load: Load, dataDirectory: string, backup: string): Promise<void> {
    await load(backup, restoredClub(dataDirectory), (share) => {
      this.state = { state: 'running', percent: Math.floor(99 * share) };
    });
    // So that the list offers the way back.
    await this.backups.catchUp();
    const { fault } = await this.backups.status();
    // Any other fault may be the very damage that the restore is for.
    if (fault?.cause === 'disk-full' || fault?.cause === 'no-folder')
      throw new Error(`The present club could not be backed up first (${fault.cause}). See the Status page.`);
    this.orders.give({ type: 'swap', firstHash: await this.firstHash() });
  }

  /** A club too damaged to say is kept all the same. */
  private async firstHash(): Promise<string | null> {
    const [first] = await this.database
      .query<{ hash: string }>('SELECT hash FROM events WHERE position = 1')
      .catch(() => []);
    return first?.hash ?? ((await this.store.head()).position > 0 ? '' : null);
  }

  private async giveUp(dataDirectory: string, state: RestoreState): Promise<void> {
    // What is left is cleared at the next start.
    await rm(restoreFolder(dataDirectory), { recursive: true, force: true }).catch(() => {});
    this.state = state;
  }
}
