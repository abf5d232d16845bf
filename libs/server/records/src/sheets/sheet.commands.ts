import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewSheet, Sheet } from '@scorebook/contracts';
import { enterResult, isTooLongAgo, refuse, type MatchState } from '@scorebook/domain';
import {
  checkTakesSheet,
  notesOfSheetGame,
  readWholeSheet,
  resultOfSheet,
  transcribe,
  withdrawSheet,
  type ReadSheetGame,
} from '@scorebook/records';
import { accepted, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter, type FileNotes } from '@scorebook/server-play';
import { TournamentWriter } from '@scorebook/server-tournaments';
import { SheetDrafts } from './sheet-drafts';

export interface SheetNotes extends FileNotes {
  readonly sheet: Sheet;
}

export class SaveSheet extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: NewSheet,
  ) {
    super();
  }
}

@CommandHandler(SaveSheet)
export class SaveSheetHandler implements ICommandHandler<SaveSheet> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly drafts: SheetDrafts,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, request: { sheet, reason, playedOn } }: SaveSheet): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const found = accepted(checkTakesSheet(await this.matches.load(unit, id)));
      const games = accepted(readWholeSheet(found, sheet));
      const match = found.result ? found : await this.giveResult(unit, found, games, playedOn);

      const written: SheetNotes = { tags: {}, games: games.map(notesOfSheetGame), sheet };
      const notes = this.texts.add(unit, written, match.players);
      const note = this.texts.note(unit, reason, match.players);
      await this.matches.record(unit, match, accepted(transcribe(match, games, { actor: unit.actor, note, notes })));
      this.drafts.put(unit, match, sheet, await this.drafts.find(match));
    });
  }

  /** Enters the result that the moves lead to, as if the arbiter had typed it in. */
  private async giveResult(
    unit: UnitOfWork,
    match: MatchState,
    games: readonly ReadSheetGame[],
    playedOn: string | undefined,
  ): Promise<MatchState> {
    if (playedOn && isTooLongAgo(playedOn)) return accepted(refuse('played-too-long-ago', { day: playedOn }));
    const { winner, score } = accepted(resultOfSheet(match, games));
    const { tournament = '', fixture = '' } = match.fixture ?? {};
    const loaded = await this.tournaments.loadFixture(unit, tournament, fixture);
    const result = { actor: unit.actor, note: null, players: match.players, winner, score, forfeit: false, playedOn };
    const ruled = await this.matches.record(unit, match, accepted(enterResult(match, result, unit.at)));
    await this.tournaments.acceptResult(unit, { ...loaded, match: ruled }, 'table');
    return this.matches.load(unit, match.id);
  }
}

export class WithdrawSheet extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly reason: string,
  ) {
    super();
  }
}

@CommandHandler(WithdrawSheet)
export class WithdrawSheetHandler implements ICommandHandler<WithdrawSheet> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
  ) {}

  execute({ context, id, reason }: WithdrawSheet): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      const match = await this.matches.load(unit, id);
      const note = this.texts.note(unit, reason, match.players);
      await this.matches.record(unit, match, accepted(withdrawSheet(match, note)));
    });
  }
}
