import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import type {
  Attendance,
  ByeChange,
  Cancellation,
  Correction,
  Draft,
  DraftChange,
  EntryChange,
  Explanations,
  FixtureChange,
  FixtureResult,
  LateEntry,
  NewDraft,
  Preview,
  Reasoned,
  ReEntry,
  RoundTimes,
  RulesChange,
  Tournament,
  TournamentChange,
} from '@scorebook/contracts';
import {
  Context,
  Prefer,
  Route,
  Views,
  type AsPreferred,
  type CommandContext,
  type SharedAnswer,
} from '@scorebook/server-kernel';
import { MATCHES } from '@scorebook/server-play';
import { ChangeEntry, EnterLate, ReEnter, SetAttendance, SetBye } from './entries/entry.commands';
import { PreviewResult } from './results/preview.command';
import { ChangeFixture, EnterResult, UndoResult } from './results/result.commands';
import { DiscardDraft, DraftRound, EditDraft } from './rounds/draft.commands';
import { ExplainRound, GetDraft } from './rounds/pairing.queries';
import { FinishEarly, PublishRound, TimeRound, VoidRound } from './rounds/round.commands';
import { AmendTournament, CancelTournament, ReinstateTournament } from './set-up/amend.commands';
import { ChangeRules } from './set-up/set-up.commands';
import { GetTournament } from './views/tournament.queries';

type Answered = Promise<Tournament | void>;

/** What an arbiter does while a tournament runs. */
@Controller()
export class ConsoleController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('POST /tournaments/{id}/rounds')
  publish(id: string, body: Reasoned, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new PublishRound(context, id, body));
  }

  @Route('GET /tournaments/{id}/rounds/{round}/explanations')
  explain(id: string, round: number): Promise<SharedAnswer<Explanations>> {
    return this.queries.execute(new ExplainRound(id, round));
  }

  @Route('POST /tournaments/{id}/rounds/{round}/void')
  voidRound(
    id: string,
    round: number,
    body: Reasoned,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new VoidRound(context, id, { round, ...body }));
  }

  @Route('PUT /tournaments/{id}/rounds/{round}/times')
  timeRound(
    id: string,
    round: number,
    body: RoundTimes,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new TimeRound(context, id, { round, ...body }));
  }

  @Route('GET /tournaments/{id}/draft')
  draft(id: string): Promise<Draft> {
    return this.queries.execute(new GetDraft(id));
  }

  @Route('POST /tournaments/{id}/draft')
  async makeDraft(
    id: string,
    body: NewDraft,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Draft | void> {
    await this.commands.execute(new DraftRound(context, id, body));
    return answer(() => this.draft(id));
  }

  @Route('PUT /tournaments/{id}/draft')
  async editDraft(
    id: string,
    body: DraftChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Promise<Draft | void> {
    await this.commands.execute(new EditDraft(context, id, body));
    return answer(() => this.draft(id));
  }

  @Route('DELETE /tournaments/{id}/draft')
  discardDraft(id: string, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new DiscardDraft(context, id));
  }

  @Route('PUT /tournaments/{id}/fixtures/{fixture}/result')
  enterResult(
    id: string,
    fixture: string,
    body: FixtureResult,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new EnterResult(context, { id, fixture }, body));
  }

  @Route('POST /tournaments/{id}/fixtures/{fixture}/result/preview')
  preview(id: string, fixture: string, body: FixtureResult, @Context() context: CommandContext): Promise<Preview> {
    return this.commands.execute(new PreviewResult(context, { id, fixture }, body));
  }

  @Route('POST /tournaments/{id}/fixtures/{fixture}/result/undo')
  undo(
    id: string,
    fixture: string,
    body: Correction,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new UndoResult(context, { id, fixture }, body));
  }

  @Route('PATCH /tournaments/{id}/fixtures/{fixture}')
  changeFixture(
    id: string,
    fixture: string,
    body: FixtureChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new ChangeFixture(context, { id, fixture }, body));
  }

  @Route('POST /tournaments/{id}/entries')
  enter(id: string, entry: LateEntry, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new EnterLate(context, id, entry));
  }

  @Route('PATCH /tournaments/{id}/entries/{player}')
  changeEntry(
    id: string,
    player: string,
    body: EntryChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new ChangeEntry(context, id, { player, ...body }));
  }

  @Route('PUT /tournaments/{id}/entries/{player}/byes/{round}')
  setBye(
    id: string,
    player: string,
    round: number,
    body: ByeChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new SetBye(context, id, { player, round, ...body }));
  }

  @Route('POST /tournaments/{id}/entries/{player}/re-entry')
  reEnter(
    id: string,
    player: string,
    body: ReEntry,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new ReEnter(context, id, { player, ...body }));
  }

  @Route('PUT /tournaments/{id}/attendance')
  setAttendance(
    id: string,
    body: Attendance,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new SetAttendance(context, id, body));
  }

  @Route('PATCH /tournaments/{id}')
  amend(
    id: string,
    body: TournamentChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new AmendTournament(context, id, body));
  }

  @Route('POST /tournaments/{id}/cancellation')
  cancel(id: string, body: Cancellation, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new CancelTournament(context, id, body));
  }

  @Route('DELETE /tournaments/{id}/cancellation')
  reinstate(id: string, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new ReinstateTournament(context, id));
  }

  @Route('PATCH /tournaments/{id}/rules')
  changeRules(
    id: string,
    body: RulesChange,
    @Context() context: CommandContext,
    @Prefer() answer: AsPreferred,
  ): Answered {
    return this.runAndShow(id, answer, new ChangeRules(context, id, body));
  }

  @Route('POST /tournaments/{id}/finish')
  finish(id: string, body: Reasoned, @Context() context: CommandContext, @Prefer() answer: AsPreferred): Answered {
    return this.runAndShow(id, answer, new FinishEarly(context, id, body));
  }

  private async runAndShow(
    id: string,
    answer: AsPreferred,
    command: Command<void> & { readonly context: CommandContext },
  ): Answered {
    await this.commands.execute(command);
    return answer(async () => {
      await this.views.afterWrite(MATCHES);
      return this.queries.execute(new GetTournament(id, command.context.actor));
    });
  }
}
