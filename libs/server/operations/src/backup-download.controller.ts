import { createReadStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Controller, Req, StreamableFile } from '@nestjs/common';
import { Database, LogDamaged, writeArchive } from '@scorebook/event-store';
import { Context, Features, Route, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { backupScope } from './backups/backup-scopes';
import { recordBackup } from './backups/backup-trail';
import { noteExport } from './backups/last-export';
import { LogWatch } from './backups/log-watch';

@Controller()
export class BackupDownloadController {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly database: Database,
    private readonly features: Features,
    private readonly watch: LogWatch,
  ) {}

  @Route('GET /club/archive')
  async download(@Context() { actor }: CommandContext, @Req() { ip, socket }: FastifyRequest): Promise<StreamableFile> {
    // By way of a file, so that a slow download does not hold the embedded database's only connection.
    const folder = await mkdtemp(join(tmpdir(), 'scorebook-'));
    const cleanUp = (): Promise<void> => rm(folder, { recursive: true, force: true, maxRetries: 5 });
    // A browser on the club's own computer saves to the same disk.
    const leftDisk = ip !== socket.localAddress && !/^(::ffff:)?127\.|^::1$/.test(ip);
    try {
      // First, so that the restored club has this club's fingerprint.
      await recordBackup(this.units, actor, 'download');
      const header = await writeArchive(this.database, join(folder, 'archive'), backupScope(this.features));
      const file = createReadStream(join(folder, 'archive'))
        .on('end', () => void noteExport(this.database, header, leftDisk))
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
