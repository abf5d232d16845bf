import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { DateMatchHandler } from './date-match.command';
import { DatesController } from './dates.controller';
import { MendDatesHandler } from './mend-dates.command';

@Module({ imports: [MatchesModule], controllers: [DatesController], providers: [DateMatchHandler, MendDatesHandler] })
export class DatesModule {}
