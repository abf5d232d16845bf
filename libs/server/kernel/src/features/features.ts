import type { Type } from '@nestjs/common';
import type { CommandBus } from '@nestjs/cqrs';
import {
  tableNameOf,
  type EntityClass,
  type EventStore,
  type ProcessManager,
  type Projection,
} from '@scorebook/event-store';
import type { MessageLoader } from '@scorebook/messages';
import type { BackgroundJob, Feature, Migration } from './feature';
import type { TableTraits } from './table';
import type { Upgrade } from './upgrades';

/** TypeORM runs migrations in the order of the 13 digits that end their names. */
function timestampOf(Step: Migration): number {
  return Number(new Step().name.slice(-13));
}

/** The parts of all the server's features. It can be injected. */
export class Features {
  readonly modules: readonly Type[];
  readonly messages: readonly MessageLoader[];
  readonly tables: readonly (TableTraits & { readonly name: string })[];
  readonly entities: readonly EntityClass[];
  readonly migrations: readonly Migration[];
  readonly upgrades: readonly Type<Upgrade>[];
  readonly jobs: readonly Type<BackgroundJob>[];

  constructor(private readonly all: readonly Feature[]) {
    this.modules = all.flatMap(({ modules }) => modules);
    const declared = all.flatMap(({ tables = [] }) => tables);
    this.messages = all.flatMap(({ messages = [] }) => messages);
    this.tables = declared.map((table) => ('entity' in table ? { ...table, name: tableNameOf(table.entity) } : table));
    this.entities = declared.flatMap((table) => ('entity' in table ? [table.entity] : []));
    this.migrations = all.flatMap(({ migrations = [] }) => migrations).sort((a, b) => timestampOf(a) - timestampOf(b));
    this.upgrades = all.flatMap(({ upgrades = [] }) => upgrades);
    this.jobs = all.flatMap(({ jobs = [] }) => jobs);
  }

  projections(store: EventStore): Projection[] {
    return this.all.flatMap(({ projections = [] }) => projections.map((create) => create(store)));
  }

  processManagers(commands: CommandBus): ProcessManager[] {
    return this.all.flatMap(({ processManagers = [] }) => processManagers.map((create) => create(commands)));
  }
}
