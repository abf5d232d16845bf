export type { ArchiveHeader } from './archive/archive-format';
export { checkArchive, NewerArchive, readArchiveHeader } from './archive/read-archive';
export { requirePrivate, restoreArchive } from './archive/restore-archive';
export { writeArchive, type ArchiveScope } from './archive/write-archive';
export { batchLoader } from './database/batch-loader';
export { Database, prepared, UNSYNCED, type Sql } from './database/database';
export { DatabaseUnavailable } from './database/database-unavailable';
export { renamePatiently } from './embedded/rename-patiently';
export { isDirectoryOpen, tryLockFile } from './embedded/directory-lock';
export { removeIfFree } from './embedded/copy-tree';
export { syncPath } from './embedded/disk-sync';
export { claimDirectory, hasEmbeddedDatabase, UnsoundDirectory } from './embedded/embedded';
export { ForwardMigration, STORE_MIGRATIONS } from './database/log-migration';
export {
  IN_FUTURE,
  IN_PAST,
  secondsFromNow,
  tableNameOf,
  type EntityClass,
  type OnConflict,
  type RawRow,
  type Repository,
} from './database/repository';
export { openDatabase, type DatabaseLocation } from './open-database';
export { holdsLog } from './server/server-session';
export { EventStore, readRows, type StreamRange } from './log/event-store';
export type * from './log/events';
export { isCorruption, LogDamaged, requireSoundLog } from './log/log-damage';
export { ReceiptEntity } from './log/receipt.entity';
export * from './operator-error';
export { MerkleSubtreeEntity } from './proof/merkle-subtree.entity';
export { merkleTree } from './proof/merkle-tree';
export { Notary } from './proof/notary';
export { loadSigningKey } from './proof/signing-key';
export { SigningKeyEntity } from './proof/signing-key.entity';
export { Leases } from './subscriptions/leases';
export { Follower } from './subscriptions/follower';
export { LogTail } from './subscriptions/log-tail';
export type { ProcessManager } from './subscriptions/process-manager';
export type { Projection } from './subscriptions/projection';
export { rebuildProjections, refill } from './subscriptions/rebuild';
export { Subscriptions } from './subscriptions/subscriptions';
