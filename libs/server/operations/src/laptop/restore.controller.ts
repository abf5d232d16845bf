import { Controller, Req } from '@nestjs/common';
import type { BackupChoice, KeptBackups, RestoreState } from '@scorebook/contracts';
import { Database, EventStore } from '@scorebook/event-store';
import { ClubConfig, Route } from '@scorebook/server-kernel';
import { MemberEntity } from '@scorebook/server-people';
import type { FastifyRequest } from 'fastify';
import { readLaptopSettings } from '../backups/laptop-settings';
import { backupFolders, backupsAmong, type FoundBackup } from '../backups/way-back';
import { laptopRefusal } from '../refusals';
import { requireLaptop, requireRealClub } from './at-laptop';
import { Restores } from './restores';

/** The club's own copy comes first, where a stick has the same file. */
async function backupsOf(dataDirectory: string): Promise<FoundBackup[]> {
  const files = await backupsAmong(backupFolders(dataDirectory));
  return files.filter(({ name }, index) => files.findIndex((file) => file.name === name) === index);
}

@Controller()
export class RestoreController {
  constructor(
    private readonly config: ClubConfig,
    private readonly database: Database,
    private readonly restores: Restores,
    private readonly store: EventStore,
  ) {}

  @Route('GET /laptop/backups')
  async list(@Req() request: FastifyRequest): Promise<KeptBackups> {
    const directory = requireRealClub(request, this.config);
    const [{ secondFolder }, head] = [readLaptopSettings(directory), await this.store.head()];
    return {
      items: (await backupsOf(directory)).map(({ name, at, position, epoch, folder }) => ({
        name,
        at,
        events: position,
        folder: folder === secondFolder ? 'second' : 'own',
        current: epoch === head.epoch,
      })),
    };
  }

  @Route('POST /laptop/restore')
  async restoreListed({ name }: BackupChoice, @Req() request: FastifyRequest): Promise<RestoreState> {
    const directory = requireRealClub(request, this.config);
    const file = (await backupsOf(directory)).find((each) => each.name === name);
    if (!file) throw laptopRefusal('no-such-backup');
    return this.restores.begin(directory, file.path);
  }

  @Route('POST /laptop/restore/file')
  restoreFile(@Req() request: FastifyRequest): Promise<RestoreState> {
    return this.restores.begin(requireRealClub(request, this.config), request.raw);
  }

  @Route('POST /setup/restore')
  async restoreFirst(@Req() request: FastifyRequest): Promise<RestoreState> {
    const directory = requireRealClub(request, this.config);
    if (await this.database.repository(MemberEntity).existsBy({ role: 'admin' })) throw laptopRefusal('club-has-admin');
    return this.restores.begin(directory, request.raw);
  }

  /** Open, since a restore signs everyone out. */
  @Route('GET /laptop/restore')
  show(@Req() request: FastifyRequest): RestoreState {
    requireLaptop(request, this.config);
    return this.restores.state;
  }
}
