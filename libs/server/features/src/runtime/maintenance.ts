import {
  checkArchive,
  EventStore,
  hasEmbeddedDatabase,
  openDatabase,
  OperatorError,
  rebuildProjection,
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

export type RebuildProgress = (projection: string, done: number, total: number) => void;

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

async function rebuildAll(database: Database, onProgress?: RebuildProgress): Promise<number> {
  const store = new EventStore(database);
  const { position } = await store.head();
  for (const projection of projectionsOn(store))
    await rebuildProjection(store, projection, (done) => onProgress?.(projection.name, done, position));
  return position;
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
export async function rebuildClub(location: DatabaseLocation, onProgress?: RebuildProgress): Promise<number> {
  requireClub(location);
  return withDatabase(location, (database) => rebuildAll(database, onProgress));
}

/** Gives the number of events. A damaged archive is refused before the destination is touched. */
export async function restoreClub(
  location: DatabaseLocation,
  path: string,
  onProgress?: RebuildProgress,
): Promise<number> {
  requirePrivate(await checkArchive(path), path);
  const events = await withDatabase(location, async (database) => {
    await restoreArchive(database, path, ARCHIVED_TABLES);
    return rebuildAll(database, onProgress);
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
