import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ResultCorrection } from '@scorebook/contracts';
import type { MatchState, PlayOrder } from '@scorebook/domain';
import { SEATS } from '@scorebook/games-core';
import { correctByHand } from '@scorebook/records';
import { accepted, Texts, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { MatchWriter, type MatchAt } from '@scorebook/server-play';
import { ResultFinder } from './result-finder';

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
    private readonly finder: ResultFinder,
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
  ) {}

  execute({ context, id, request }: CorrectRecordedResult): Promise<MatchAt> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.matches.load(unit, id);
      const note = this.texts.note(unit, request.reason, state.players);
      const order = await this.orderAfter(unit, state, request);
      const events = accepted(correctByHand(state, { ...request, actor: unit.actor, note, order }, unit.at));
      return { id, version: (await this.matches.record(unit, state, events)).version };
    });
  }

  /**
   * The order that the corrected result would have got when first entered. Undefined keeps the old one: that from a
   * file, or the order of entry if the date is unchanged.
   */
  private async orderAfter(
    unit: UnitOfWork,
    state: MatchState,
    request: ResultCorrection,
  ): Promise<PlayOrder | undefined> {
    const { players, playedOn = state.playedOn } = request;
    const kept = state.order ? state.order.depth !== null : playedOn === state.playedOn;
    const winner = SEATS.find((seat) => players[seat] === request.winner) ?? null;
    return kept ? undefined : this.finder.orderOf(unit, { players, playedOn, winner });
  }
}
