import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Database } from '@scorebook/event-store';
import { KernelModule, type ClubConfig } from '@scorebook/server-kernel';
import { FEATURES } from './features';
import { KafkaLink } from './kafka-link';
import { Worker } from './worker';

@Module({})
export class ScorebookModule {
  static on(database: Database, config: ClubConfig): DynamicModule {
    return {
      module: ScorebookModule,
      imports: [CqrsModule.forRoot(), KernelModule.on(database, config, FEATURES), ...FEATURES.modules],
      providers: [KafkaLink, Worker],
    };
  }
}
