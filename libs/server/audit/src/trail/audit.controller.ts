import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  AuditPage,
  AuditQuery,
  LoggedEvent,
  Match,
  MatchAudit,
  MatchDice,
  ReplayQuery,
  RollCounts,
  RollCountsQuery,
  RulingRequest,
} from '@scorebook/contracts';
import { Context, CurrentCaller, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { GetMatchDice, GetRollCounts } from './dice.queries';
import { GetMatchAudit } from './match-audit.query';
import { RuleOnMatch } from './rule-on-match.command';
import { GetLoggedEvent, GetTrail } from './trail.queries';

@Controller()
export class AuditController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /audit')
  trail(query: AuditQuery, @CurrentCaller() { actor }: Caller): Promise<AuditPage> {
    return this.queries.execute(new GetTrail(actor, query));
  }

  @Route('GET /audit/{position}')
  event(position: number, @CurrentCaller() { actor }: Caller): Promise<LoggedEvent> {
    return this.queries.execute(new GetLoggedEvent(actor, position));
  }

  @Route('GET /matches/{id}/audit')
  ofMatch(id: string, { game }: ReplayQuery, @CurrentCaller() { actor }: Caller): Promise<MatchAudit> {
    return this.queries.execute(new GetMatchAudit(actor, id, game));
  }

  @Route('POST /matches/{id}/rulings')
  async rule(id: string, body: RulingRequest, @Context() context: CommandContext): Promise<Match> {
    await this.commands.execute(new RuleOnMatch(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }

  @Route('GET /matches/{id}/dice')
  dice(id: string): Promise<MatchDice> {
    return this.queries.execute(new GetMatchDice(id));
  }

  @Route('GET /dice')
  rollCounts({ player }: RollCountsQuery): Promise<RollCounts> {
    return this.queries.execute(new GetRollCounts(player));
  }
}
