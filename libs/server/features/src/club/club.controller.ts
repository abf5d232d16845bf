import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Body, Controller, StreamableFile } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClubSettings, Health } from '@scorebook/contracts';
import { Database, Duties, EventStore, LogDamaged, writeArchive } from '@scorebook/event-store';
import { Context, Route } from '../http/route';
import { BACKUP } from '../operations/archive-scopes';
import { recordBackup } from '../operations/backup-trail';
import { noteExport } from '../operations/last-export';
import { LogWatch } from '../operations/log-watch';
import { logDamaged } from '../operations/refusals';
import { Changes, type CommandContext } from '../platform/changes';
import { ChangeSettings } from './change-settings.command';

@Controller()
export class ClubController {
  constructor(
    private readonly changes: Changes,
    private readonly commands: CommandBus,
    private readonly database: Database,
    private readonly duties: Duties,
    private readonly store: EventStore,
    private readonly watch: LogWatch,
  ) {}

  @Route('GET', 'health', { access: 'open', summary: 'Answers once the club is ready', returns: Health })
  async health(): Promise<Health> {
    const halted = (await this.duties.list()).filter(({ fault }) => fault !== null);
    const { damage } = this.store;
    return {
      ...(await this.store.head()),
      halted: [...(damage ? ['log'] : []), ...halted.map(({ name }) => name)],
      ...(damage && { damage: { position: damage.position, message: logDamaged(damage).refusal.message } }),
    };
  }

  @Route('PUT', 'club', { access: 'admin', summary: "Change the club's settings", returns: ClubSettings })
  change(
    @Context() context: CommandContext,
    @Body({ schema: ClubSettings }) body: ClubSettings,
  ): Promise<ClubSettings> {
    return this.commands.execute(new ChangeSettings(context, body));
  }

  @Route('GET', 'club/archive', { access: 'admin', summary: 'Download the private archive' })
  async archive(@Context() { actor }: CommandContext): Promise<StreamableFile> {
    // By way of a file, so that a slow download does not hold the embedded database's only connection.
    const folder = await mkdtemp(join(tmpdir(), 'scorebook-'));
    const cleanUp = (): Promise<void> => rm(folder, { recursive: true, force: true });
    try {
      // First, so that the restored club has this club's fingerprint.
      await recordBackup(this.changes, actor, 'download');
      const header = await writeArchive(this.database, join(folder, 'archive'), BACKUP);
      const file = createReadStream(join(folder, 'archive'))
        .on('end', () => void noteExport(this.database, header))
        .on('close', () => void cleanUp());
      return new StreamableFile(file, {
        type: 'application/x-ndjson',
        disposition: `attachment; filename="scorebook-${header.createdAt.slice(0, 10)}.jsonl"`,
      });
    } catch (error) {
      if (error instanceof LogDamaged) this.watch.note(error);
      await cleanUp();
      throw error;
    }
  }
}
