import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  ChallengeAnswer,
  Ladder,
  LadderPlace,
  LadderQuery,
  NewLadderChallenge,
  RungChange,
  StepUndo,
  Tournament,
} from '@scorebook/contracts';
import { holds } from '@scorebook/domain';
import {
  Context,
  Prefer,
  Route,
  Views,
  type AsPreferred,
  type CommandContext,
  type SharedAnswer,
} from '@scorebook/server-kernel';
import { AttemptLimiter } from '@scorebook/server-people';
import { MATCHES } from '@scorebook/server-play';
import { GetTournament, TOURNAMENTS, type TournamentCommand } from '@scorebook/server-tournaments';
import { AnswerChallenge, MakeChallenge } from './challenge.commands';
import { ShowLadder, ShowLadderPlace } from './ladder.queries';
import { JoinLadder, SetRung, UndoLadderStep } from './rung.commands';

/** Nothing leaves the log, and each challenge may send its defender a mail. */
const STEPS_ALLOWED = 40;

@Controller()
export class LadderController {
  constructor(
    private readonly commands: CommandBus,
    private readonly limiter: AttemptLimiter,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('GET /tournaments/{id}/ladder')
  ladder(id: string, when: LadderQuery): Promise<SharedAnswer<Ladder>> {
    return this.queries.execute(new ShowLadder(id, when));
  }

  @Route('GET /tournaments/{id}/ladder/{player}')
  place(id: string, player: string): Promise<SharedAnswer<LadderPlace>> {
    return this.queries.execute(new ShowLadderPlace(id, player));
  }

  @Route('POST /tournaments/{id}/ladder/{player}/entry')
  join(
    id: string,
    player: string,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(new JoinLadder(context, id, { player }), answer);
  }

  @Route('PUT /tournaments/{id}/ladder/{player}/rung')
  setRung(
    id: string,
    player: string,
    body: RungChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(new SetRung(context, id, { player, ...body }), answer);
  }

  @Route('POST /tournaments/{id}/ladder-steps/{number}/undo')
  undoStep(
    id: string,
    number: number,
    body: StepUndo,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(new UndoLadderStep(context, id, { number, ...body }), answer);
  }

  @Route('POST /tournaments/{id}/challenges')
  challenge(
    id: string,
    body: NewLadderChallenge,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(new MakeChallenge(context, id, body), answer);
  }

  @Route('POST /tournaments/{id}/challenges/{number}/answer')
  answer(
    id: string,
    number: number,
    body: ChallengeAnswer,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Tournament | void> {
    return this.runAndShow(new AnswerChallenge(context, id, { number, ...body }), answer);
  }

  private async runAndShow(command: TournamentCommand<unknown>, answer: AsPreferred): Promise<Tournament | void> {
    const { actor } = command.context;
    if (!holds(actor, 'arbiter')) await this.limiter.ration(`ladder ${actor.id}`, STEPS_ALLOWED);
    await this.commands.execute(command);
    return answer(async () => {
      await this.views.afterWrite(TOURNAMENTS, MATCHES);
      return this.queries.execute(new GetTournament(command.id, actor));
    });
  }
}
