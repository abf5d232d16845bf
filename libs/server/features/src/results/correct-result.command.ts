import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ResultCorrection } from '@scorebook/contracts';
import { correctByHand, type MatchState, type PlayOrder } from '@scorebook/domain';
import { SEATS } from '@scorebook/games-core';
import { MatchWriter } from '../matches/match-writer';
import type { MatchAt } from '../matches/match.commands';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { ResultBook } from './result-book';

export class CorrectRecordedResult extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: ResultCorrection,
  ) {
    super();
  }
}

@CommandHandler(CorrectRecordedResult)
export class CorrectRecordedResultHandler implements ICommandHandler<CorrectRecordedResult> {
  constructor(
    private readonly book: ResultBook,
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
  ) {}

  execute({ context, id, request }: CorrectRecordedResult): Promise<MatchAt> {
    return this.changes.run(context, id, async (change) => {
      const state = await this.matches.load(change, id);
      const note = this.texts.note(change, request.reason, state.players);
      const order = await this.orderAfter(change, state, request);
      const events = accepted(correctByHand(state, { ...request, actor: change.actor, note, order }, change.at));
      return { id, version: (await this.matches.record(change, state, events)).version };
    });
  }

  /** As if it had been entered rightly at first. A place that a file gave is kept, and so is one by the order of entry. */
  private async orderAfter(
    change: Change,
    state: MatchState,
    request: ResultCorrection,
  ): Promise<PlayOrder | undefined> {
    const { players, playedOn = state.playedOn } = request;
    const kept = state.order ? state.order.depth !== null : playedOn === state.playedOn;
    const winner = SEATS.find((seat) => players[seat] === request.winner) ?? null;
    return kept ? undefined : this.book.orderOf(change, { players, playedOn, winner });
  }
}
