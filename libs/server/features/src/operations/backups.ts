import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { BackupFault, BackupStatus } from '@scorebook/contracts';
import { Database, EventStore, messageOf, writeArchive } from '@scorebook/event-store';
import { ClubConfig, type BackupPlan } from '../platform/config';
import { ARCHIVED_TABLES } from '../platform/migrations';
import { backupName, backupsIn, draftsIn, surplus } from './backup-files';
import { lastExport, type Taken } from './last-export';
import { writeLog } from './log';
import { serviceRefusal } from './refusals';

function causeOf(error: unknown): BackupFault['cause'] {
  if (/ENOSPC|EDQUOT|EFBIG/.test(messageOf(error))) return 'disk-full';
  return /EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EEXIST/.test(messageOf(error)) ? 'no-folder' : 'other';
}

/** Writes the club's archive on a schedule, whenever the log has grown. */
@Injectable()
export class Backups implements OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private taking: Promise<void> | null = null;
  private lastWritten?: Taken;
  /** Not in the database, which may be on the disk that is full. */
  private fault: BackupFault | null = null;

  constructor(
    private readonly config: ClubConfig,
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  start(): void {
    if (!this.config.backups) return;
    void this.take();
    this.timer = setInterval(() => void this.take(), this.config.backups.everyMs).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.taking;
  }

  /** Covers everything that was recorded before the call. A failure is in the status. */
  async takeNow(): Promise<BackupStatus> {
    if (!this.config.backups) throw serviceRefusal('backups-off');
    await this.taking;
    await this.take();
    return this.status();
  }

  async status(): Promise<BackupStatus> {
    const plan = this.config.backups;
    const { epoch, position } = await this.store.head();
    // A drive that has been pulled out still holds what was written to it.
    const [file] = plan ? await backupsIn(plan.directory, epoch).catch(() => [this.lastWritten]) : [];
    const exported = await lastExport(this.database);
    const latest = exported && exported.position >= (file?.position ?? 0) ? exported : file;
    return {
      latest: latest ? { at: latest.at, position: latest.position } : null,
      eventsSince: Math.max(0, position - (latest?.position ?? 0)),
      everySeconds: plan ? plan.everyMs / 1000 : null,
      fault: this.fault,
    };
  }

  private async take(): Promise<void> {
    if (!this.config.backups) return;
    await (this.taking ??= this.write(this.config.backups)
      .then(
        () => void (this.fault = null),
        (error: unknown) => this.report(error),
      )
      .finally(() => (this.taking = null)));
  }

  private async write({ directory, keep }: BackupPlan): Promise<void> {
    const { epoch, position } = await this.store.head();
    if (position === 0) return;
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const remove = (name: string): Promise<void> => rm(join(directory, name), { force: true });
    await Promise.all((await draftsIn(directory, epoch)).map(remove));
    if ((await backupsIn(directory, epoch)).some((file) => file.position === position)) return;
    const taken = { at: new Date().toISOString(), position };
    await writeArchive(this.database, join(directory, backupName(epoch, taken)), { tables: ARCHIVED_TABLES });
    this.lastWritten = taken;
    writeLog('info', 'A backup was written.', { position });
    await Promise.all(surplus(await backupsIn(directory, epoch), keep).map((file) => remove(file.name)));
  }

  private report(error: unknown): void {
    const cause = causeOf(error);
    if (this.fault?.cause !== cause) console.error(`The backup failed, and will be tried again: ${messageOf(error)}`);
    this.fault = { at: new Date().toISOString(), cause };
  }
}
