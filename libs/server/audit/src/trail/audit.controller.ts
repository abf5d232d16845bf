import { Body, Controller, Param, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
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
import { Context, CurrentCaller, PathId, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { z } from 'zod';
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

  @Route('GET', 'audit', { access: 'reader', summary: "The club's audit trail, newest first", returns: AuditPage })
  trail(@CurrentCaller() { actor }: Caller, @Query({ schema: AuditQuery }) query: AuditQuery): Promise<AuditPage> {
    return this.queries.execute(new GetTrail(actor, query));
  }

  @Route('GET', 'audit/:position', { access: 'reader', summary: 'One event as it is stored', returns: LoggedEvent })
  event(
    @CurrentCaller() { actor }: Caller,
    @Param('position', { schema: z.coerce.number().int().min(1) }) position: number,
  ): Promise<LoggedEvent> {
    return this.queries.execute(new GetLoggedEvent(actor, position));
  }

  @Route('GET', 'matches/:id/audit', {
    access: 'reader',
    summary: "A match's events, with their clocks and their places in the replay",
    returns: MatchAudit,
  })
  ofMatch(
    @CurrentCaller() { actor }: Caller,
    @PathId() id: string,
    @Query({ schema: ReplayQuery }) { game }: ReplayQuery,
  ): Promise<MatchAudit> {
    return this.queries.execute(new GetMatchAudit(actor, id, game));
  }

  @Route('POST', 'matches/:id/rulings', {
    access: 'arbiter',
    summary: 'Uphold, award, draw or annul a match, or undo that',
    returns: Match,
  })
  async rule(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: RulingRequest }) body: RulingRequest,
  ): Promise<Match> {
    await this.commands.execute(new RuleOnMatch(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }

  @Route('GET', 'matches/:id/dice', { access: 'reader', summary: "A match's seeds and rolls", returns: MatchDice })
  dice(@PathId() id: string): Promise<MatchDice> {
    return this.queries.execute(new GetMatchDice(id));
  }

  @Route('GET', 'dice', {
    access: 'reader',
    summary: 'How often each roll has come up, in the club or for one player',
    returns: RollCounts,
  })
  rollCounts(@Query({ schema: RollCountsQuery }) { player }: RollCountsQuery): Promise<RollCounts> {
    return this.queries.execute(new GetRollCounts(player));
  }
}
