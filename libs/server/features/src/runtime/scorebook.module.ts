import { Module, type DynamicModule } from '@nestjs/common';
import { CqrsModule } from '@nestjs/cqrs';
import type { Database } from '@scorebook/event-store';
import { ArchiveModule } from '../archive/archive.module';
import { ClubModule } from '../club/club.module';
import { IdentityModule } from '../identity/identity.module';
import { ImportsModule } from '../imports/imports.module';
import { LiveModule } from '../live/live.module';
import { MatchesModule } from '../matches/matches.module';
import { MembersModule } from '../members/members.module';
import type { ClubConfig } from '../platform/config';
import { PlatformModule } from '../platform/platform.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { HallModule } from '../hall/hall.module';
import { ResultsModule } from '../results/results.module';
import { SheetsModule } from '../sheets/sheets.module';
import { PrizesModule } from '../prizes/prizes.module';
import { ProofsModule } from '../proofs/proofs.module';
import { RatingsModule } from '../ratings/ratings.module';
import { SeasonsModule } from '../seasons/seasons.module';
import { AuditModule } from '../audit/audit.module';
import { ReviewsModule } from '../reviews/reviews.module';
import { OperationsModule } from '../operations/operations.module';
import { KafkaLink } from './kafka-link';
import { Worker } from './worker';

@Module({})
export class ScorebookModule {
  static on(database: Database, config: ClubConfig): DynamicModule {
    return {
      module: ScorebookModule,
      imports: [
        CqrsModule.forRoot(),
        PlatformModule.on(database, config),
        ArchiveModule,
        ClubModule,
        IdentityModule,
        ImportsModule,
        LiveModule,
        MatchesModule,
        MembersModule,
        HallModule,
        ResultsModule,
        SheetsModule,
        PrizesModule,
        ProofsModule,
        RatingsModule,
        SeasonsModule,
        AuditModule,
        ReviewsModule,
        OperationsModule,
        TournamentsModule,
      ],
      providers: [KafkaLink, Worker],
    };
  }
}
