import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { BackupFault, BackupStatus } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { Database, EventStore, Follower, LogDamaged, messageOf, writeArchive } from '@scorebook/event-store';
import {
  ClubConfig,
  DAY_MS,
  Features,
  serviceRefusal,
  UnitsOfWork,
  writeLog,
  type BackupPlan,
} from '@scorebook/server-kernel';
import { laptopRefusal } from '../refusals';
import { backupName, backupsIn, type BackupFile } from './backup-files';
import { BackupFolder } from './backup-folder';
import { backupScope } from './backup-scopes';
import { changesSince, recordBackup } from './backup-trail';
import { onAnotherDisk } from './disks';
import { ERASURE, latestErasure, type Erasure } from './erased-backups';
import { forgetKeptClubs } from './kept-clubs';
import { readLaptopSettings } from './laptop-settings';
import { lastCopy, lastExport, noteCopy, type Taken } from './last-export';
import { LogWatch } from './log-watch';

const EVENTS_AT_A_TIME = 500;
const ERASURE_LAZINESS_MS = 100;
/** Short of a week, so that a weekly club is reminded at the start of its evening. */
const COPY_DUE_MS = 6 * DAY_MS;

export function causeOf(error: unknown): BackupFault['cause'] {
  if (/ENOSPC|EDQUOT|EFBIG/.test(messageOf(error))) return 'disk-full';
  return /EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EEXIST/.test(messageOf(error)) ? 'no-folder' : 'other';
}

/** Writes the club's archive on a schedule, whenever the log has grown, and at once after an erasure. */
@Injectable()
export class Backups implements OnModuleDestroy {
  /** Why the second folder lacks the latest backup. A stick is often elsewhere, so this raises no alarm. */
  copyFault: BackupFault['cause'] | null = null;
  private timer?: NodeJS.Timeout;
  private erasures?: Follower;
  private taking = Promise.resolve();
  private waiting = 0;
  private lastWritten?: Taken;
  /** Not in the database, which may be on the disk that is full. */
  private fault: BackupFault | null = null;

  constructor(
    private readonly units: UnitsOfWork,
    private readonly config: ClubConfig,
    private readonly database: Database,
    private readonly features: Features,
    private readonly store: EventStore,
    private readonly watch: LogWatch,
  ) {}

  async start(): Promise<void> {
    const { backups: plan, dataDirectory } = this.config;
    if (!plan && !dataDirectory) return;
    this.followErasures((await this.store.head()).position);
    void this.take();
    if (plan) this.timer = setInterval(() => this.waiting > 0 || void this.take(), plan.everyMs).unref();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    await this.erasures?.stop();
    await this.taking;
  }

  /** Covers everything that was recorded before the call. A failure is in the status. */
  async takeNow(actor: Actor): Promise<BackupStatus> {
    if (!this.config.backups) throw serviceRefusal('backups-off');
    await this.take(actor);
    return this.status();
  }

  /** As `takeNow`, for when nobody has asked for a backup as such. */
  catchUp(): Promise<void> {
    return this.take();
  }

  /** Takes an admin's word, since a copy by hand leaves no trace here. */
  async markCopied(): Promise<BackupStatus> {
    const { latest } = await this.status();
    if (!latest) throw laptopRefusal('no-backup-yet');
    await noteCopy(this.database, latest);
    return this.status();
  }

  async status(): Promise<BackupStatus> {
    const [plan, { damage }] = [this.config.backups, this.store];
    const { epoch, position } = await this.store.head();
    // A drive that has been pulled out still holds what was written to it.
    const [file] = plan ? await backupsIn(plan.directory, epoch).catch(() => [this.lastWritten]) : [];
    const exported = await lastExport(this.database);
    const latest = exported && exported.position >= (file?.position ?? 0) ? exported : file;
    const covered = latest?.position ?? 0;
    const copied = await lastCopy(this.database);
    return {
      latest: latest ? { at: latest.at, position: latest.position } : null,
      eventsSince: damage ? Math.max(0, position - covered) : await changesSince(this.database, covered),
      everySeconds: plan ? plan.everyMs / 1000 : null,
      fault: damage ? { at: damage.foundAt, cause: 'log-damaged', position: damage.position } : this.fault,
      elsewhere: copied ?? null,
      copyDue: await this.isCopyDue(copied, position),
    };
  }

  private followErasures(from: number): void {
    let seen = from;
    const step = async (): Promise<boolean> => {
      const events = await this.store.readRecent(seen, EVENTS_AT_A_TIME);
      seen += events.length;
      if (events.some(({ type }) => type === ERASURE)) void this.take();
      return events.length === EVENTS_AT_A_TIME;
    };
    this.erasures = new Follower(this.store, { name: 'backups', step, lazinessMs: ERASURE_LAZINESS_MS });
    this.erasures.start();
  }

  private take(askedBy?: Actor): Promise<void> {
    this.waiting++;
    return (this.taking = this.taking
      // The files that are there are all that can save a damaged club, so none is touched.
      .then(() => (this.store.damage ? undefined : this.renew(askedBy)))
      .then(
        () => void (this.fault = null),
        (error: unknown) => (error instanceof LogDamaged ? this.watch.note(error) : this.report(error)),
      )
      .finally(() => this.waiting--));
  }

  private async renew(askedBy?: Actor): Promise<void> {
    const { backups: plan, dataDirectory } = this.config;
    // Before the head is read, so that the backup is sure to hold it.
    const erasure = await latestErasure(this.database);
    const { epoch, position } = await this.store.head();
    if (plan && position > 0) {
      const own = new BackupFolder(plan.directory, epoch);
      await mkdir(own.path, { recursive: true, mode: 0o700 });
      await own.removeDrafts();
      const [last] = (await own.list()).filter((file) => file.position <= position);
      const latest = last && (await this.isCurrent(last)) ? last : await this.write(own, epoch, position, askedBy);
      await own.rotate(plan.keep);
      if (erasure) await own.forget(erasure, latest.name);
      if (await this.isElsewhere(own.path)) await noteCopy(this.database, latest);
      await this.copy(own, latest, plan, erasure).then(
        () => (this.copyFault = null),
        (error: unknown) => (this.copyFault = causeOf(error)),
      );
    }
    if (erasure && dataDirectory) await forgetKeptClubs(dataDirectory, erasure);
  }

  private async write(own: BackupFolder, epoch: string, position: number, askedBy?: Actor): Promise<BackupFile> {
    const taken = { at: new Date().toISOString(), position };
    const name = backupName(epoch, taken);
    await writeArchive(this.database, join(own.path, name), backupScope(this.features));
    this.lastWritten = taken;
    writeLog('info', 'A backup was written.', { position });
    if (askedBy) await recordBackup(this.units, askedBy, 'folder');
    return { ...taken, name, epoch };
  }

  /** The folder is never made here, or a stick that is not plugged in would become a folder on the club's own disk. */
  private async copy(own: BackupFolder, latest: BackupFile, { keep }: BackupPlan, erasure?: Erasure): Promise<void> {
    const path = this.config.dataDirectory && readLaptopSettings(this.config.dataDirectory).secondFolder;
    if (!path) return;
    const second = new BackupFolder(path, latest.epoch);
    await second.removeDrafts();
    if (!(await second.list()).some(({ name }) => name === latest.name)) await second.copy(own, latest.name);
    await second.rotate(keep);
    if (erasure) await second.forget(erasure, latest.name);
    if (await this.isElsewhere(path)) await noteCopy(this.database, latest);
  }

  private async isElsewhere(folder: string): Promise<boolean> {
    return this.config.dataDirectory !== undefined && onAnotherDisk(folder, this.config.dataDirectory);
  }

  private async isCopyDue(copied: Taken | undefined, position: number): Promise<boolean> {
    // A PostgreSQL server has its own means of backup.
    if (!this.database.embedded || this.config.demo || this.store.damage || position === 0) return false;
    if (!copied) return true;
    return Date.now() - Date.parse(copied.at) > COPY_DUE_MS && (await changesSince(this.database, copied.position)) > 0;
  }

  private async isCurrent({ at, position }: Taken): Promise<boolean> {
    for (const table of this.features.tables) if (await table.changedSince?.(this.database, at)) return false;
    return (await changesSince(this.database, position)) === 0;
  }

  private report(error: unknown): void {
    const cause = causeOf(error);
    if (this.fault?.cause !== cause) console.error(`The backup failed, and will be tried again: ${messageOf(error)}`);
    this.fault = { at: new Date().toISOString(), cause };
  }
}
