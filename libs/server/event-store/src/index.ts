export type { ArchiveHeader } from './archive/archive-format';
export { checkArchive, readArchiveHeader } from './archive/read-archive';
export { requirePrivate, restoreArchive } from './archive/restore-archive';
export { writeArchive, type ArchiveScope } from './archive/write-archive';
export { onEmbeddedCrash } from './embedded/crash-guard';
export { batchLoader } from './database/batch-loader';
export { Database, prepared, UNSYNCED, type Sql } from './database/database';
export { DatabaseAway } from './database/database-away';
export { syncPath } from './embedded/durable-fs';
export { claimDirectory, hasEmbeddedDatabase, UnsoundDirectory } from './embedded/embedded';
export { Gatherer } from './database/gatherer';
export { CreateLog, ForwardMigration } from './database/log-migration';
export {
  IN_FUTURE,
  IN_PAST,
  secondsFromNow,
  type EntityClass,
  type RawRow,
  type Repository,
} from './database/repository';
export { Lookup } from './database/lookup';
export { holdsLog, openDatabase, type DatabaseLocation } from './open-database';
export { EventStore, readRows, type StreamRange } from './log/event-store';
export type * from './log/events';
export { isCorruption, LogDamaged, requireSoundLog } from './log/log-damage';
export * from './operator-error';
export { merkleTree } from './proof/merkle-tree';
export { Notary } from './proof/notary';
export { Duties } from './subscriptions/duties';
export { Follower } from './subscriptions/follower';
export { LogTail } from './subscriptions/log-tail';
export type { ProcessManager } from './subscriptions/process-manager';
export type { Projection } from './subscriptions/projection';
export { rebuildProjections, refill } from './subscriptions/rebuild';
export { Subscriptions } from './subscriptions/subscriptions';
