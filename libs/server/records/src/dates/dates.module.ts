import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { DateMatchHandler } from './date-match.command';
import { DatesController } from './dates.controller';
import { RepairDates } from './repair-dates';

@Module({ imports: [MatchesModule], controllers: [DatesController], providers: [DateMatchHandler, RepairDates] })
export class DatesModule {}
