import { Body, Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import {
  DraftRevision,
  Match,
  MatchSheet,
  NewSheet,
  ReadingRequest,
  SheetDraft,
  SheetReading,
  SheetWithdrawal,
} from '@scorebook/contracts';
import { AcceptLanguage, Context, PathId, Route, type CommandContext, type Language } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { KeepSheetDraft } from './keep-draft.command';
import { SaveSheet, WithdrawSheet } from './sheet.commands';
import { GetSheet, ReadSheet } from './sheet.queries';

@Controller('matches/:id')
export class SheetsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'sheet', { access: 'arbiter', summary: 'The saved score sheet, and its draft', returns: MatchSheet })
  sheet(@PathId() id: string): Promise<MatchSheet> {
    return this.queries.execute(new GetSheet(id));
  }

  @Route('PUT', 'sheet', {
    access: 'arbiter',
    summary: "Record a score sheet's moves. It gives a result only to a match that has none",
    returns: Match,
  })
  async save(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: NewSheet }) body: NewSheet,
  ): Promise<Match> {
    await this.commands.execute(new SaveSheet(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }

  @Route('PUT', 'sheet/draft', { access: 'arbiter', summary: 'Keep a sheet in progress', returns: DraftRevision })
  keep(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: SheetDraft }) body: SheetDraft,
  ): Promise<DraftRevision> {
    return this.commands.execute(new KeepSheetDraft(context, id, body));
  }

  @Route('POST', 'sheet/reading', {
    access: 'arbiter',
    summary: 'Check a sheet and complete an entry, recording nothing',
    returns: SheetReading,
  })
  read(
    @PathId() id: string,
    @Body({ schema: ReadingRequest }) body: ReadingRequest,
    @AcceptLanguage() language: Language,
  ): Promise<SheetReading> {
    return this.queries.execute(new ReadSheet(id, body, language));
  }

  @Route('POST', 'sheet/withdrawal', {
    access: 'arbiter',
    summary: "Take a saved sheet's moves off the match, leaving its result",
    returns: Match,
  })
  async withdraw(
    @Context() context: CommandContext,
    @PathId() id: string,
    @Body({ schema: SheetWithdrawal }) { reason }: SheetWithdrawal,
  ): Promise<Match> {
    await this.commands.execute(new WithdrawSheet(context, id, reason));
    return this.queries.execute(new GetMatch(id, context.actor));
  }
}
