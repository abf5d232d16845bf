import { Body, Controller, Param } from '@nestjs/common';
import { CommandBus, QueryBus, type Command } from '@nestjs/cqrs';
import {
  ByeChange,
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
  RoundTimes,
  RulesChange,
  Tournament,
} from '@scorebook/contracts';
import { Context, PathId, Route, Views, type CommandContext } from '@scorebook/server-kernel';
import { MATCHES } from '@scorebook/server-play';
import { z } from 'zod';
import { PreviewResult } from './results/preview.command';
import { ChangeFixture, EnterResult, UndoResult } from './results/result.commands';
import { ExplainRound, GetDraft } from './rounds/pairing.queries';
import { DraftRound, EditDraft, PublishRound } from './rounds/round.commands';
import { RuleOnTournament } from './rulings/ruling.command';
import { GetTournament } from './views/get-tournament.query';
import { TOURNAMENTS } from './views/tournaments.projection';

const PathRound = (): ParameterDecorator => Param('round', { schema: z.coerce.number().int().min(1) });
const changes = (summary: string): Parameters<typeof Route>[2] => ({ access: 'arbiter', summary, returns: Tournament });

/** What an arbiter does while a tournament runs. */
@Controller('tournaments/:id')
export class ConsoleController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
    private readonly views: Views,
  ) {}

  @Route('POST', 'rounds', changes('Start, publish the draft, or pair and publish the next round'))
  publish(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: Reasoned.default({}) }) body: Reasoned,
  ): Promise<Tournament> {
    return this.runAndShow(id, new PublishRound(context, id, body.reason));
  }

  @Route('GET', 'rounds/:round/explanations', {
    access: 'reader',
    summary: 'Why each board was paired as it was',
    returns: Explanations,
  })
  explain(@PathId() id: string, @PathRound() round: number): Promise<Explanations> {
    return this.queries.execute(new ExplainRound(id, round));
  }

  @Route('POST', 'rounds/:round/void', changes('Take back the latest round with its games'))
  voidRound(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathRound() round: number,
    @Body({ schema: Reasoned.default({}) }) body: Reasoned,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'void', round, ...body }));
  }

  @Route('PUT', 'rounds/:round/times', changes('Announce when a round starts and ends'))
  timeRound(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathRound() round: number,
    @Body({ schema: RoundTimes }) body: RoundTimes,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'times', round, ...body }));
  }

  @Route('GET', 'draft', { access: 'arbiter', summary: 'The pairing that is not published yet', returns: Draft })
  draft(@PathId() id: string): Promise<Draft> {
    return this.queries.execute(new GetDraft(id));
  }

  @Route('POST', 'draft', {
    access: 'arbiter',
    summary: 'Draft the next round, or the current one again',
    returns: Draft,
  })
  async makeDraft(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewDraft.prefault({}) }) body: NewDraft,
  ): Promise<Draft> {
    await this.commands.execute(new DraftRound(context, id, body));
    return this.draft(id);
  }

  @Route('PUT', 'draft', { access: 'arbiter', summary: 'Change the draft by hand', returns: Draft })
  async editDraft(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: DraftChange }) body: DraftChange,
  ): Promise<Draft> {
    await this.commands.execute(new EditDraft(context, id, body));
    return this.draft(id);
  }

  @Route('DELETE', 'draft', changes('Discard the draft'))
  discardDraft(@Context() context: CommandContext, @PathId() id: string): Promise<Tournament> {
    return this.runAndShow(id, new EditDraft(context, id, null));
  }

  @Route('PUT', 'fixtures/:fixture/result', changes('Enter or correct a result'))
  enterResult(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: FixtureResult }) body: FixtureResult,
  ): Promise<Tournament> {
    return this.runAndShow(id, new EnterResult(context, { id, fixture }, body));
  }

  @Route('POST', 'fixtures/:fixture/result/preview', {
    access: 'arbiter',
    summary: 'What entering this result would change',
    returns: Preview,
  })
  preview(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: FixtureResult }) body: FixtureResult,
  ): Promise<Preview> {
    return this.commands.execute(new PreviewResult(context, { id, fixture }, body));
  }

  @Route('POST', 'fixtures/:fixture/result/undo', changes('Take back the latest result or correction'))
  undo(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: Correction.prefault({}) }) body: Correction,
  ): Promise<Tournament> {
    return this.runAndShow(id, new UndoResult(context, { id, fixture }, body));
  }

  @Route('PATCH', 'fixtures/:fixture', changes('Adjourn or resume a game, or move its deadline'))
  changeFixture(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('fixture') fixture: string,
    @Body({ schema: FixtureChange }) body: FixtureChange,
  ): Promise<Tournament> {
    return this.runAndShow(id, new ChangeFixture(context, { id, fixture }, body));
  }

  @Route('POST', 'entries', changes('Enter a member or a guest late'))
  enter(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: LateEntry }) entry: LateEntry,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'enter', entry }));
  }

  @Route(
    'PATCH',
    'entries/:player',
    changes('Withdraw, bring back or disqualify a player, or set their rating or table'),
  )
  changeEntry(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('player') player: string,
    @Body({ schema: EntryChange }) body: EntryChange,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'entry', player, ...body }));
  }

  @Route('PUT', 'entries/:player/byes/:round', changes('Give a bye, or take it away'))
  setBye(
    @Context() context: CommandContext,
    @PathId() id: string,
    @PathId('player') player: string,
    @PathRound() round: number,
    @Body({ schema: ByeChange }) body: ByeChange,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'bye', player, round, ...body }));
  }

  @Route('PATCH', 'rules', changes('Change the rules that can still be changed'))
  changeRules(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: RulesChange }) body: RulesChange,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'rules', ...body }));
  }

  @Route('POST', 'finish', changes('End the tournament after the rounds that have been played'))
  finish(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: Reasoned.default({}) }) body: Reasoned,
  ): Promise<Tournament> {
    return this.runAndShow(id, new RuleOnTournament(context, id, { type: 'finish', ...body }));
  }

  private async runAndShow(
    id: string,
    command: Command<void> & { readonly context: CommandContext },
  ): Promise<Tournament> {
    await this.commands.execute(command);
    await this.views.afterWrite(TOURNAMENTS, MATCHES);
    return this.queries.execute(new GetTournament(id, command.context.actor));
  }
}
