import {
  checkArchive,
  EventStore,
  hasEmbeddedDatabase,
  openDatabase,
  OperatorError,
  rebuildProjections,
  refill,
  requirePrivate,
  restoreArchive,
  writeArchive,
  type ArchiveHeader,
  type Database,
  type DatabaseLocation,
} from '@scorebook/event-store';
import { noteExport } from '../operations/last-export';
import { ARCHIVED_TABLES, MIGRATIONS } from '../platform/migrations';
import { Club, type SignInLink } from './club';
import { projectionsOn } from './worker';

/** In events. */
export type StageProgress = (stage: string, done: number, total: number) => void;

const REBUILDING = 'Rebuilding the tables';

/** A mistyped directory must not become a new, empty club. */
function requireClub(location: DatabaseLocation): void {
  if ('directory' in location && !hasEmbeddedDatabase(location.directory)) {
    throw new OperatorError(`There is no club in ${location.directory}. Name the club's data directory with --data.`);
  }
}

async function withDatabase<Value>(
  location: DatabaseLocation,
  work: (database: Database) => Promise<Value>,
): Promise<Value> {
  const database = await openDatabase(location, MIGRATIONS);
  return work(database).finally(() => database.close());
}

export async function exportClub(
  location: DatabaseLocation,
  path: string,
  scope: 'private' | 'public',
): Promise<ArchiveHeader> {
  requireClub(location);
  return withDatabase(location, async (database) => {
    if (scope === 'public') return writeArchive(database, path, scope);
    const header = await writeArchive(database, path, { tables: ARCHIVED_TABLES });
    await noteExport(database, header);
    return header;
  });
}

/** Gives the number of events. */
export async function rebuildClub(location: DatabaseLocation, onProgress?: StageProgress): Promise<number> {
  requireClub(location);
  return withDatabase(location, (database) => {
    const store = new EventStore(database);
    return rebuildProjections(store, projectionsOn(store), (done, total) => onProgress?.(REBUILDING, done, total));
  });
}

/** Gives the number of events. A damaged archive is refused before the destination is touched. */
export async function restoreClub(
  location: DatabaseLocation,
  path: string,
  onProgress?: StageProgress,
): Promise<number> {
  const header = await checkArchive(path, (done, total) => onProgress?.('Checking the archive', done, total));
  requirePrivate(header, path);
  const events = await withDatabase(location, (database) => {
    const store = new EventStore(database);
    return restoreArchive(database, path, ARCHIVED_TABLES, {
      onProgress: (done) => onProgress?.('Loading the archive', done, header.events),
      finish: (tx) => refill(store, tx, projectionsOn(store), (done, total) => onProgress?.(REBUILDING, done, total)),
    });
  });
  // Opening a club renews the dice of its unfinished matches.
  await (await Club.open(location)).close();
  return events;
}

export async function issueAdminLinks(location: DatabaseLocation): Promise<SignInLink[]> {
  requireClub(location);
  const club = await Club.open(location);
  return club
    .work()
    .then(() => club.adminLinks())
    .finally(() => club.close());
}
