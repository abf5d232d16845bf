import { Module } from '@nestjs/common';
import { MatchesModule } from '@scorebook/server-play';
import { TournamentsModule } from '@scorebook/server-tournaments';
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
