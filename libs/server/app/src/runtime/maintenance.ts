import { statSync } from 'node:fs';
import { SYSTEM } from '@scorebook/domain';
import {
  codeOf,
  EventStore,
  hasEmbeddedDatabase,
  holdsLog,
  isCorruption,
  LogDamaged,
  messageOf,
  OperatorError,
  rebuildProjections,
  refill,
  restoreArchive,
  writeArchive,
  type ArchiveHeader,
  type Database,
  type DatabaseLocation,
} from '@scorebook/event-store';
import { declareRestore } from '@scorebook/server-audit';
import { Streams, UnitsOfWork } from '@scorebook/server-kernel';
import {
  backupScope,
  noteExport,
  onAnotherDisk,
  PUBLIC_EXPORT,
  recordBackup,
  requireSoundBackup,
} from '@scorebook/server-operations';
import { Club, type SignInLink } from './club';
import { createAside, openClubDatabase, refuseLostDatabase, withWayBack } from './club-directory';
import { FEATURES } from './features';

/** In events. */
export type StageProgress = (stage: string, done: number, total: number) => void;

const [CHECKING, LOADING, REBUILDING] = ['Checking the archive', 'Loading the archive', 'Rebuilding the tables'];
export const RESTORE_STAGES = [CHECKING, LOADING, REBUILDING];

/** PostgreSQL's classes of error for a value that a column cannot take, and for a column that there is not. */
const BAD_ROW = /^(22...|23...|42703|42601)$/;

/** A mistyped directory or database must not become a new, empty club. */
export async function requireClub(location: DatabaseLocation): Promise<void> {
  await refuseLostDatabase(location);
  if ('directory' in location && !hasEmbeddedDatabase(location.directory))
    throw new OperatorError(`There is no club in ${location.directory}. Name the club's data directory with --data.`);
  if ('url' in location && !(await holdsLog(location.url)))
    throw new OperatorError('There is no club in the database of DATABASE_URL. Check its name.');
}

async function withDatabase<Value>(
  location: DatabaseLocation,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  const database = await openClubDatabase(location);
  try {
    return await work(database);
  } catch (error) {
    if (error instanceof LogDamaged) throw await withWayBack(location, error.message);
    if (isCorruption(error)) throw await withWayBack(location, `The club's data is damaged (${messageOf(error)}).`);
    throw error;
  } finally {
    await database.close();
  }
}

export async function exportClub(
  location: DatabaseLocation,
  path: string,
  scope: 'private' | 'public',
): Promise<ArchiveHeader> {
  await requireClub(location);
  return withDatabase(location, async (database) => {
    const store = new EventStore(database);
    if ((await store.head()).position === 0 && statSync(path, { throwIfNoEntry: false })?.size)
      throw new OperatorError(`This club is empty, so ${path} was left as it is. Check that it is the club you meant.`);
    if (scope === 'public') return writeArchive(database, path, PUBLIC_EXPORT);
    const header = await writeArchive(database, path, backupScope(FEATURES));
    await noteExport(database, header, 'directory' in location && (await onAnotherDisk(path, location.directory)));
    // A club with no events stays empty, so that it can still be restored into.
    if (header.events > 0)
      await recordBackup(new UnitsOfWork(database, store, new Streams(store)), SYSTEM, 'export').catch(
        (error: unknown) => console.warn(`This backup could not be noted in the audit trail: ${messageOf(error)}`),
      );
    return header;
  });
}

/** Gives the number of events. */
export async function rebuildClub(location: DatabaseLocation, onProgress?: StageProgress): Promise<number> {
  await requireClub(location);
  return withDatabase(location, async (database) => {
    const store = new EventStore(database);
    return rebuildProjections(store, FEATURES.projections(store), {
      onProgress: (done, total) => onProgress?.(REBUILDING, done, total),
      checksLog: true,
    });
  });
}

/** Gives the number of events. A backup that `verify` rejects is refused before the destination is touched. */
export async function restoreClub(
  location: DatabaseLocation,
  path: string,
  onProgress?: StageProgress,
): Promise<number> {
  await refuseLostDatabase(location);
  const header = await requireSoundBackup(path, (done, total) => onProgress?.(CHECKING, done, total));

  async function load(into: DatabaseLocation): Promise<number> {
    const events = await withDatabase(into, (database) => {
      const store = new EventStore(database);
      return restoreArchive(database, path, backupScope(FEATURES).tables, {
        onProgress: (done) => onProgress?.(LOADING, done, header.events),
        async finish(tx) {
          await declareRestore(tx, header);
          await refill(store, tx, FEATURES.projections(store), {
            onProgress: (done, total) => onProgress?.(REBUILDING, done, total),
          });
        },
      });
    }).catch((error: unknown) => {
      if (!BAD_ROW.test(codeOf(error) ?? '')) throw error;
      throw new OperatorError(
        `${path} has a row that does not fit its table (${messageOf(error)}). Nothing was restored. Use another backup.`,
        'input',
      );
    });
    // Opening a club renews the dice of its unfinished matches.
    await (await Club.open(into, { aside: true })).close();
    return events;
  }

  if ('url' in location || hasEmbeddedDatabase(location.directory)) return load(location);
  return createAside(location.directory, (directory) => load({ directory }));
}

export async function issueAdminLinks(location: DatabaseLocation): Promise<SignInLink[]> {
  if ('directory' in location) await requireClub(location);
  const club = await Club.open(location);
  return club
    .work()
    .then(() => club.adminLinks())
    .finally(() => club.close());
}
