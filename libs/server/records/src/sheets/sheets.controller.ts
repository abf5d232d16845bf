import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type {
  DraftRevision,
  Match,
  MatchSheet,
  NewSheet,
  ReadingRequest,
  SheetDraft,
  SheetReading,
  SheetWithdrawal,
} from '@scorebook/contracts';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { GetMatch } from '@scorebook/server-play';
import { KeepSheetDraft } from './keep-draft.command';
import { SaveSheet, WithdrawSheet } from './sheet.commands';
import { GetSheet, ReadSheet } from './sheet.queries';

@Controller()
export class SheetsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /matches/{id}/sheet')
  sheet(id: string): Promise<MatchSheet> {
    return this.queries.execute(new GetSheet(id));
  }

  @Route('PUT /matches/{id}/sheet')
  async save(id: string, body: NewSheet, @Context() context: CommandContext): Promise<Match> {
    await this.commands.execute(new SaveSheet(context, id, body));
    return this.queries.execute(new GetMatch(id, context.actor));
  }

  @Route('PUT /matches/{id}/sheet/draft')
  keep(id: string, body: SheetDraft, @Context() context: CommandContext): Promise<DraftRevision> {
    return this.commands.execute(new KeepSheetDraft(context, id, body));
  }

  @Route('POST /matches/{id}/sheet/reading')
  read(id: string, body: ReadingRequest, @AcceptLanguage() wording: Wording): Promise<SheetReading> {
    return this.queries.execute(new ReadSheet(id, body, wording));
  }

  @Route('POST /matches/{id}/sheet/withdrawal')
  async withdraw(id: string, { reason }: SheetWithdrawal, @Context() context: CommandContext): Promise<Match> {
    await this.commands.execute(new WithdrawSheet(context, id, reason));
    return this.queries.execute(new GetMatch(id, context.actor));
  }
}
