import { Module } from '@nestjs/common';
import { MatchesModule } from '../matches/matches.module';
import { TournamentsModule } from '../tournaments/tournaments.module';
import { AuditController } from './audit.controller';
import { GetMatchDiceHandler, GetRollCountsHandler } from './dice.queries';
import { EntryNames } from './entry-names';
import { GetMatchAuditHandler } from './match-audit.query';
import { RuleOnMatchHandler } from './rule-on-match.command';
import { GetLoggedEventHandler, GetTrailHandler } from './trail.queries';

@Module({
  imports: [MatchesModule, TournamentsModule],
  controllers: [AuditController],
  providers: [
    EntryNames,
    GetLoggedEventHandler,
    GetMatchAuditHandler,
    GetMatchDiceHandler,
    GetRollCountsHandler,
    GetTrailHandler,
    RuleOnMatchHandler,
  ],
})
export class AuditModule {}
