import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { BackupFault, BackupStatus } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import {
  checkArchive,
  Database,
  EventStore,
  Follower,
  LogDamaged,
  messageOf,
  syncPath,
  writeArchive,
} from '@scorebook/event-store';
import { ClubConfig, Features, serviceRefusal, UnitsOfWork, writeLog, type BackupPlan } from '@scorebook/server-kernel';
import { backupName, backupsIn, draftsIn, surplus } from './backup-files';
import { backupScope } from './backup-scopes';
import { changesSince, recordBackup } from './backup-trail';
import { backupsBefore, ERASURE, latestErasure } from './erased-backups';
import { lastExport, type Taken } from './last-export';
import { LogWatch } from './log-watch';

const EVENTS_AT_A_TIME = 500;
const ERASURE_LAZINESS_MS = 100;

function causeOf(error: unknown): BackupFault['cause'] {
  if (/ENOSPC|EDQUOT|EFBIG/.test(messageOf(error))) return 'disk-full';
  return /EACCES|EPERM|EROFS|ENOENT|ENOTDIR|EEXIST/.test(messageOf(error)) ? 'no-folder' : 'other';
}

/** Writes the club's archive on a schedule, whenever the log has grown, and at once after an erasure. */
@Injectable()
export class Backups implements OnModuleDestroy {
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
    if (!this.config.backups) return;
    this.followErasures((await this.store.head()).position);
    void this.take();
    this.timer = setInterval(() => this.waiting > 0 || void this.take(), this.config.backups.everyMs).unref();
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

  async status(): Promise<BackupStatus> {
    const [plan, { damage }] = [this.config.backups, this.store];
    const { epoch, position } = await this.store.head();
    // A drive that has been pulled out still holds what was written to it.
    const [file] = plan ? await backupsIn(plan.directory, epoch).catch(() => [this.lastWritten]) : [];
    const exported = await lastExport(this.database);
    const latest = exported && exported.position >= (file?.position ?? 0) ? exported : file;
    const covered = latest?.position ?? 0;
    return {
      latest: latest ? { at: latest.at, position: latest.position } : null,
      eventsSince: damage ? Math.max(0, position - covered) : await changesSince(this.database, covered),
      everySeconds: plan ? plan.everyMs / 1000 : null,
      fault: damage ? { at: damage.foundAt, cause: 'log-damaged', position: damage.position } : this.fault,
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
    const plan = this.config.backups;
    this.waiting++;
    return (this.taking = this.taking
      // The files that are there are all that can save a damaged club, so none is touched.
      .then(() => (plan && !this.store.damage ? this.write(plan, askedBy) : undefined))
      .then(
        () => void (this.fault = null),
        (error: unknown) => (error instanceof LogDamaged ? this.watch.note(error) : this.report(error)),
      )
      .finally(() => this.waiting--));
  }

  private async write({ directory, keep }: BackupPlan, askedBy?: Actor): Promise<void> {
    // Before the head is read, so that the backup is sure to hold it.
    const erasure = await latestErasure(this.database);
    const { epoch, position } = await this.store.head();
    if (position === 0) return;
    await mkdir(directory, { recursive: true, mode: 0o700 });
    const remove = (name: string): Promise<void> => rm(join(directory, name), { force: true });
    await Promise.all((await draftsIn(directory, epoch)).map(remove));

    const [last] = (await backupsIn(directory, epoch)).filter((file) => file.position <= position);
    let latest = last && (await this.isCurrent(last)) ? last.name : null;
    if (!latest) {
      const taken = { at: new Date().toISOString(), position };
      await writeArchive(
        this.database,
        join(directory, (latest = backupName(epoch, taken))),
        backupScope(this.features),
      );
      this.lastWritten = taken;
      writeLog('info', 'A backup was written.', { position });
      if (askedBy) await recordBackup(this.units, askedBy, 'folder');
      await Promise.all(surplus(await backupsIn(directory, epoch), keep).map((file) => remove(file.name)));
    }

    const outdated = erasure ? await backupsBefore(erasure, directory, epoch) : [];
    if (outdated.length > 0) {
      // It is about to be the only one.
      await checkArchive(join(directory, latest));
      await Promise.all(outdated.map((file) => remove(file.name)));
      syncPath(directory);
    }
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
