import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  AwardUndo,
  LineUpChange,
  NewAward,
  NewPenalty,
  NewTeam,
  OwnLineUp,
  PlayersByBoard,
  Reasoned,
  TeamRulings,
  Tournament,
} from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import {
  Context,
  CurrentCaller,
  Prefer,
  Route,
  Views,
  type AsPreferred,
  type Caller,
  type CommandContext,
  type SharedAnswer,
} from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { GetTournament, TOURNAMENTS, type TournamentCommand } from '@scorebook/server-tournaments';
import { GiveLineUp } from './line-up.commands';
import { GiveAward, GivePenalty, UndoAward, UndoPenalty } from './ruling.commands';
import { ChangeTeam, EnterTeam } from './squad.commands';
import { GetLineUp, GetRulings, ShowPlayersByBoard } from './team.queries';

type Answered = Promise<Tournament | void>;

/** Nothing leaves the log, and each change of a line-up adds to it. */
const LINE_UPS_ALLOWED = 60;

@Controller()
export class TeamsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('POST /tournaments/{id}/teams')
  enter(id: string, body: NewTeam, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(new EnterTeam(context, id, body), answer);
  }

  @Route('PUT /tournaments/{id}/teams/{team}')
  change(
    id: string,
    team: string,
    body: NewTeam,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(new ChangeTeam(context, id, { ...body, id: team }), answer);
  }

  @Route('POST /tournaments/{id}/teams/{team}/penalties')
  penalise(
    id: string,
    team: string,
    body: NewPenalty,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(new GivePenalty(context, id, { team, ...body }), answer);
  }

  @Route('POST /tournaments/{id}/teams/{team}/penalties/{number}/undo')
  undoPenalty(
    id: string,
    team: string,
    number: number,
    body: Reasoned,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(new UndoPenalty(context, id, { team, number, ...body }), answer);
  }

  @Route('POST /tournaments/{id}/fixtures/{fixture}/awards')
  award(
    id: string,
    fixture: string,
    body: NewAward,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(new GiveAward(context, id, { fixture, ...body }), answer);
  }

  @Route('POST /tournaments/{id}/fixtures/{fixture}/awards/undo')
  undoAward(
    id: string,
    fixture: string,
    body: AwardUndo,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(new UndoAward(context, id, { fixture, ...body }), answer);
  }

  @Route('GET /tournaments/{id}/fixtures/{fixture}/line-ups/{team}')
  lineUp(id: string, fixture: string, team: string, @Context() { actor }: CommandContext): Promise<OwnLineUp> {
    return this.queries.execute(new GetLineUp(actor, id, { fixture, team }));
  }

  @Route('PUT /tournaments/{id}/fixtures/{fixture}/line-ups/{team}')
  async giveLineUp(
    id: string,
    fixture: string,
    team: string,
    body: LineUpChange,
    @Context() context: CommandContext,
  ): Promise<OwnLineUp> {
    const { actor } = context;
    if (!holds(actor, 'arbiter')) await this.limiter.ration(`line-up ${actor.id}`, LINE_UPS_ALLOWED);
    await this.commands.execute(new GiveLineUp(context, id, { fixture, team, ...body }));
    return this.queries.execute(new GetLineUp(actor, id, { fixture, team }));
  }

  @Route('GET /tournaments/{id}/rulings')
  rulings(id: string, @CurrentCaller() { actor }: Caller): Promise<TeamRulings> {
    return this.queries.execute(new GetRulings(actor, id));
  }

  @Route('GET /tournaments/{id}/boards')
  playersByBoard(id: string): Promise<SharedAnswer<PlayersByBoard>> {
    return this.queries.execute(new ShowPlayersByBoard(id));
  }

  private async runAndShow(command: TournamentCommand<unknown>, answer: AsPreferred): Answered {
    await this.commands.execute(command);
    return answer(async () => {
      await this.views.afterWrite(TOURNAMENTS, MATCHES);
      return this.queries.execute(new GetTournament(command.id, command.context.actor));
    });
  }
}
