import { Module, type DynamicModule } from '@nestjs/common';
import { Database, EventStore, Leases, LogTail, Subscriptions } from '@scorebook/event-store';
import { ClubConfig } from './config/config';
import { Features } from './features/features';
import { Wordings } from './language/wordings';
import { ReceiptExpiry } from './receipt-expiry';
import { Streams } from './streams/streams';
import { Texts } from './texts/texts';
import { UnitsOfWork } from './unit-of-work/units-of-work';
import { SharedAnswers } from './views/shared-answers';
import { Views } from './views/views';

/** What every feature stands on. */
@Module({})
export class KernelModule {
  static on(database: Database, config: ClubConfig, features: Features): DynamicModule {
    const store = new EventStore(database);
    const leases = new Leases(database);
    const providers = [
      { provide: ClubConfig, useValue: config },
      { provide: Features, useValue: features },
      { provide: Wordings, useFactory: () => Wordings.load(features.messages) },
      { provide: Database, useValue: database },
      { provide: EventStore, useValue: store },
      { provide: Leases, useValue: leases },
      { provide: LogTail, useValue: new LogTail(store) },
      { provide: Subscriptions, useValue: new Subscriptions(store, leases) },
      UnitsOfWork,
      ReceiptExpiry,
      SharedAnswers,
      Streams,
      Texts,
      Views,
    ];
    return { module: KernelModule, global: true, providers, exports: providers };
  }
}
