import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Body, Controller, StreamableFile } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClubSettings, Health } from '@scorebook/contracts';
import { Database, Duties, EventStore, writeArchive } from '@scorebook/event-store';
import { Context, Route } from '../http/route';
import { noteExport } from '../operations/last-export';
import type { CommandContext } from '../platform/changes';
import { ARCHIVED_TABLES } from '../platform/migrations';
import { ChangeSettings } from './change-settings.command';

@Controller()
export class ClubController {
  constructor(
    private readonly commands: CommandBus,
    private readonly database: Database,
    private readonly duties: Duties,
    private readonly store: EventStore,
  ) {}

  @Route('GET', 'health', { access: 'open', summary: 'Answers once the club is ready', returns: Health })
  async health(): Promise<Health> {
    const halted = (await this.duties.list()).filter(({ fault }) => fault !== null);
    return { ...(await this.store.head()), halted: halted.map(({ name }) => name) };
  }

  @Route('PUT', 'club', { access: 'admin', summary: "Change the club's settings", returns: ClubSettings })
  change(
    @Context() context: CommandContext,
    @Body({ schema: ClubSettings }) body: ClubSettings,
  ): Promise<ClubSettings> {
    return this.commands.execute(new ChangeSettings(context, body));
  }

  @Route('GET', 'club/archive', { access: 'admin', summary: 'Download the private archive' })
  async archive(): Promise<StreamableFile> {
    // By way of a file, so that a slow download does not hold the embedded database's only connection.
    const folder = await mkdtemp(join(tmpdir(), 'scorebook-'));
    const cleanUp = (): Promise<void> => rm(folder, { recursive: true, force: true });
    try {
      const header = await writeArchive(this.database, join(folder, 'archive'), { tables: ARCHIVED_TABLES });
      const file = createReadStream(join(folder, 'archive'))
        .on('end', () => void noteExport(this.database, header))
        .on('close', () => void cleanUp());
      return new StreamableFile(file, {
        type: 'application/x-ndjson',
        disposition: `attachment; filename="scorebook-${header.createdAt.slice(0, 10)}.jsonl"`,
      });
    } catch (error) {
      await cleanUp();
      throw error;
    }
  }
}
