import type { Type } from '@nestjs/common';
import type { CommandBus } from '@nestjs/cqrs';
import type { EventStore, ForwardMigration, ProcessManager, Projection } from '@scorebook/event-store';
import type { MessageLoader } from '@scorebook/messages';
import type { TableDeclaration } from './table';
import type { Upgrade } from './upgrades';

export type Migration = new () => ForwardMigration;

/** Work that follows the clock. A job has the hooks that it needs, and stops in `onModuleDestroy`. */
export interface BackgroundJob {
  /** In a worker, before it first claims leases. */
  offerLeases?(): void;
  /** In a process that serves players, before the first request. It may be called twice. */
  startServing?(): Promise<void>;
  /** In a worker, once it follows the log. */
  startWorking?(): Promise<void>;
  /** In a worker, at the start and every hour: removes what has expired. */
  tidy?(): Promise<void>;
}

/** All that a library adds to the server. Its `upgrades` and `jobs` are providers of its `modules`. */
export interface Feature {
  readonly name: string;
  readonly modules: readonly Type[];
  /** Its own catalogues, and those of the libraries whose refusals and findings it passes on. */
  readonly messages?: readonly MessageLoader[];
  readonly tables?: readonly TableDeclaration[];
  readonly migrations?: readonly Migration[];
  readonly upgrades?: readonly Type<Upgrade>[];
  readonly projections?: readonly ((store: EventStore) => Projection)[];
  readonly processManagers?: readonly ((commands: CommandBus) => ProcessManager)[];
  readonly jobs?: readonly Type<BackgroundJob>[];
}
