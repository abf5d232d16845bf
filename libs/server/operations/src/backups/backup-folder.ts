import { chmod, copyFile, open, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { checkArchive, codeOf, renamePatiently, syncPath } from '@scorebook/event-store';
import { backupsIn, draftsIn, surplus, type BackupFile } from './backup-files';
import { backupsBefore, type Erasure } from './erased-backups';

/** One folder's backups of the club as it has been since its last restore. */
export class BackupFolder {
  constructor(
    readonly path: string,
    private readonly epoch: string,
  ) {}

  list(): Promise<BackupFile[]> {
    return backupsIn(this.path, this.epoch);
  }

  async removeDrafts(): Promise<void> {
    await this.remove(await draftsIn(this.path, this.epoch));
  }

  async rotate(keep: number): Promise<void> {
    await this.remove(surplus(await this.list(), keep).map(({ name }) => name));
  }

  /** On a full stick the oldest backups make room, but the latest stays until the new one is there. */
  async copy(from: BackupFolder, name: string): Promise<void> {
    try {
      await this.copyWhole(from, name);
    } catch (error) {
      const oldest = (await this.list()).slice(1).at(-1);
      if (codeOf(error) !== 'ENOSPC' || !oldest) throw error;
      await this.remove([oldest.name]);
      await this.copy(from, name);
    }
  }

  /** It appears whole or not at all, since a stick can be pulled out at any moment. */
  private async copyWhole(from: BackupFolder, name: string): Promise<void> {
    const draft = join(this.path, `${name}.part`);
    try {
      await copyFile(join(from.path, name), draft);
      // A stick's file system may have no modes.
      await chmod(draft, 0o600).catch(() => {});
      // Off the main thread, since a stick can take many seconds.
      const file = await open(draft, 'r+');
      await file.sync().finally(() => file.close());
      await renamePatiently(draft, join(this.path, name));
      syncPath(this.path);
    } finally {
      await rm(draft, { force: true });
    }
  }

  /** Removes the backups that still hold an erased person, once `latest` can stand in for them. */
  async forget(erasure: Erasure, latest: string): Promise<void> {
    const outdated = await backupsBefore(erasure, this.path, this.epoch);
    if (outdated.length === 0) return;
    await checkArchive(join(this.path, latest));
    await this.remove(outdated.map(({ name }) => name));
    syncPath(this.path);
  }

  private async remove(names: readonly string[]): Promise<void> {
    await Promise.all(names.map((name) => rm(join(this.path, name), { force: true })));
  }
}
