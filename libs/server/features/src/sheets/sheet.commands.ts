import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewSheet, Sheet } from '@scorebook/contracts';
import {
  checkTakesSheet,
  enterResult,
  isTooLongAgo,
  notesOfSheetGame,
  readWholeSheet,
  refuseInHall,
  resultOfSheet,
  transcribe,
  withdrawSheet,
  type MatchState,
  type ReadSheetGame,
} from '@scorebook/domain';
import type { FileNotes } from '../matches/match-records';
import { MatchWriter } from '../matches/match-writer';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { TournamentWriter } from '../tournaments/tournament-writer';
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
    private readonly changes: Changes,
    private readonly drafts: SheetDrafts,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, request: { sheet, reason, playedOn } }: SaveSheet): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const found = accepted(checkTakesSheet(await this.matches.load(change, id)));
      const games = accepted(readWholeSheet(found, sheet));
      const match = found.result ? found : await this.giveResult(change, found, games, playedOn);

      const written: SheetNotes = { tags: {}, games: games.map(notesOfSheetGame), sheet };
      const notes = this.texts.add(change, written, match.players);
      const note = this.texts.note(change, reason, match.players);
      await this.matches.record(
        change,
        match,
        accepted(transcribe(match, games, { actor: change.actor, note, notes })),
      );
      this.drafts.put(change, match, sheet, await this.drafts.find(match));
    });
  }

  /** Enters the result that the moves come to, just as one from the table. */
  private async giveResult(
    change: Change,
    match: MatchState,
    games: readonly ReadSheetGame[],
    playedOn: string | undefined,
  ): Promise<MatchState> {
    if (playedOn && isTooLongAgo(playedOn)) return accepted(refuseInHall('played-too-long-ago', { day: playedOn }));
    const { winner, score } = accepted(resultOfSheet(match, games));
    const { tournament = '', fixture = '' } = match.fixture ?? {};
    const loaded = await this.tournaments.loadFixture(change, tournament, fixture);
    const result = { actor: change.actor, note: null, players: match.players, winner, score, forfeit: false, playedOn };
    const ruled = await this.matches.record(change, match, accepted(enterResult(match, result, change.at)));
    await this.tournaments.acceptResult(change, { ...loaded, match: ruled }, 'table');
    return this.matches.load(change, match.id);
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
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
  ) {}

  execute({ context, id, reason }: WithdrawSheet): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      const match = await this.matches.load(change, id);
      const note = this.texts.note(change, reason, match.players);
      await this.matches.record(change, match, accepted(withdrawSheet(match, note)));
    });
  }
}
