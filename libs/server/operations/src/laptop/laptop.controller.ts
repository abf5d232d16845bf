import { Controller, Req } from '@nestjs/common';
import type { BackupStatus, FolderChoice, FolderQuery, Folders, Laptop, NetworkChoice } from '@scorebook/contracts';
import { EventStore } from '@scorebook/event-store';
import { ClubConfig, Route, serviceRefusal } from '@scorebook/server-kernel';
import type { FastifyRequest } from 'fastify';
import { backupsIn } from '../backups/backup-files';
import { Backups } from '../backups/backups';
import { onAnotherDisk } from '../backups/disks';
import { changeLaptopSettings, readLaptopSettings } from '../backups/laptop-settings';
import { requireLaptop, requireRealClub } from './at-laptop';
import { listFolders, prepareSecondFolder } from './folders';
import { Network } from './network';
import { Orders } from './orders';
import { Restores } from './restores';

/** These belong to the computer and not to the club's record, so they need no commands. */
@Controller()
export class LaptopController {
  constructor(
    private readonly backups: Backups,
    private readonly config: ClubConfig,
    private readonly network: Network,
    private readonly orders: Orders,
    private readonly restores: Restores,
    private readonly store: EventStore,
  ) {}

  @Route('GET /laptop')
  async show(@Req() request: FastifyRequest): Promise<Laptop> {
    const dataDirectory = requireLaptop(request, this.config);
    return { open: this.network.isOpen, dataDirectory, secondFolder: await this.secondFolder(dataDirectory) };
  }

  @Route('PUT /laptop/network')
  async setNetwork({ open }: NetworkChoice, @Req() request: FastifyRequest): Promise<Laptop> {
    await this.network.set(open, requireLaptop(request, this.config));
    return this.show(request);
  }

  @Route('GET /laptop/folders')
  folders({ path }: FolderQuery, @Req() request: FastifyRequest): Promise<Folders> {
    return listFolders(path, requireRealClub(request, this.config));
  }

  @Route('PUT /laptop/second-folder')
  async setSecondFolder({ path }: FolderChoice, @Req() request: FastifyRequest): Promise<Laptop> {
    const directory = requireRealClub(request, this.config);
    if (path !== null && !this.config.backups) throw serviceRefusal('backups-off');
    const secondFolder = path === null ? undefined : await prepareSecondFolder(path, directory);
    changeLaptopSettings(directory, { secondFolder });
    await this.backups.catchUp();
    return this.show(request);
  }

  @Route('POST /laptop/stop')
  async stop(@Req() request: FastifyRequest): Promise<BackupStatus> {
    requireLaptop(request, this.config);
    this.restores.requireIdle();
    await this.backups.catchUp();
    return this.backups.status().finally(() => this.orders.give({ type: 'stop' }));
  }

  private async secondFolder(dataDirectory: string): Promise<Laptop['secondFolder']> {
    const { secondFolder: path } = readLaptopSettings(dataDirectory);
    if (!path) return null;
    const files = await backupsIn(path, (await this.store.head()).epoch).catch(() => null);
    if (!files) return { path, sameDisk: false, latest: null, fault: 'no-folder' };
    const sameDisk = !(await onAnotherDisk(path, dataDirectory));
    return { path, sameDisk, latest: files[0]?.at ?? null, fault: this.backups.copyFault };
  }
}
