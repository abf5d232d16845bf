import { Module } from '@nestjs/common';
import { Database, Notary } from '@scorebook/event-store';
import { GetGrowthHandler } from './growth.query';
import { ProofsController } from './proofs.controller';
import { PublicExtent } from './public-extent';
import { GetReceiptHandler } from './receipt.query';
import { GetRecordHandler } from './record.query';

@Module({
  controllers: [ProofsController],
  providers: [
    { provide: Notary, inject: [Database], useFactory: (database: Database) => new Notary(database) },
    PublicExtent,
    GetGrowthHandler,
    GetReceiptHandler,
    GetRecordHandler,
  ],
})
export class ProofsModule {}
