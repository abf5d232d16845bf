import { Module, type DynamicModule } from '@nestjs/common';
import { Database, Duties, EventStore, LogTail, Subscriptions } from '@scorebook/event-store';
import { Changes } from './changes';
import { ClubConfig } from './config';
import { People } from './people';
import { Streams } from './streams';
import { Texts } from './texts';
import { Views } from './views';

/** What every feature stands on. */
@Module({})
export class PlatformModule {
  static on(database: Database, config: ClubConfig): DynamicModule {
    const store = new EventStore(database);
    const duties = new Duties(database);
    const providers = [
      { provide: ClubConfig, useValue: config },
      { provide: Database, useValue: database },
      { provide: EventStore, useValue: store },
      { provide: Duties, useValue: duties },
      { provide: LogTail, useValue: new LogTail(store) },
      { provide: Subscriptions, useValue: new Subscriptions(store, duties) },
      Changes,
      People,
      Streams,
      Texts,
      Views,
    ];
    return { module: PlatformModule, global: true, providers, exports: providers };
  }
}
