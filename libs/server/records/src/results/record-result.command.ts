import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewResult, RecordedResult } from '@scorebook/contracts';
import { chooseGame, holds, match, type ChosenGame, type HandResult, type MatchState } from '@scorebook/domain';
import { otherSeat, SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import {
  answersOpenTo,
  findRepeated,
  findReported,
  findUnclaimed,
  readHandResult,
  recordByHand,
  refuseResult,
  reportByHand,
  secondedReport,
  type SeatedMatch,
} from '@scorebook/records';
import { accepted, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People, peopleRefusal } from '@scorebook/server-people';
import type { MatchAt } from '@scorebook/server-play';
import { ResultFinder } from './result-finder';
import { ResultReports, RESULTS_QUEUE } from './result-reports';

type Entry = RecordedResult['entry'];

export class RecordResult extends Command<MatchAt & { readonly entry: Entry }> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewResult,
  ) {
    super();
  }
}

@CommandHandler(RecordResult)
export class RecordResultHandler implements ICommandHandler<RecordResult> {
  constructor(
    private readonly finder: ResultFinder,
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly reports: ResultReports,
  ) {}

  execute({ context, request }: RecordResult): Promise<MatchAt & { entry: Entry }> {
    return this.units.run(context, RESULTS_QUEUE, async (unit) => {
      const { kind, variant, length, playedOn, another } = request;
      const chosen = accepted(chooseGame({ kind, variant, length }));
      const read = accepted(readHandResult(chosen, request, unit));
      await this.checkPlayers(unit, read.players);
      const given = { ...read, order: await this.finder.orderOf(unit, read) };
      const [entry, { id, version }] = await this.enter(unit, chosen, given, playedOn !== undefined && !another);
      return { id, version, entry };
    });
  }

  private async enter(
    unit: UnitOfWork,
    chosen: ChosenGame,
    given: HandResult,
    mayRepeat: boolean,
  ): Promise<[Entry, MatchState]> {
    const { actor } = unit;
    const sameDay = await this.finder.sameDay(unit, chosen, given);
    const repeated = mayRepeat && findRepeated(given, sameDay);
    if (repeated) return ['known', repeated.state];

    const toAnswer = (answer: 'confirm' | 'withdraw'): SeatedMatch[] =>
      sameDay.filter((each) => answersOpenTo(each, actor).includes(answer));
    const reported = findReported(given, toAnswer('confirm'), 'others');
    if (reported)
      return ['confirmed', await this.reports.confirm(unit, reported.state, secondedReport(reported, given), sameDay)];
    const own = mayRepeat && findReported(given, toAnswer('withdraw'), 'own');
    if (own) return ['known', own.state];

    const reporter = await this.reportingSeat(unit, given.players);
    const stored = findUnclaimed(given, sameDay);
    if (stored) return ['known', await this.reports.claim(unit, stored, given, reporter === undefined)];
    if (reporter === undefined)
      return ['recorded', unit.record(match, randomUUID(), recordByHand(chosen, given, actor))];
    await this.reports.ration(actor.id, given.players[otherSeat(reporter)]);
    return ['reported', unit.record(match, randomUUID(), reportByHand(chosen, given, reporter))];
  }

  /**
   * The reporter's seat if the result must be confirmed, and undefined if it counts at once. An official's own game
   * must be confirmed too, unless the opponent cannot sign in.
   */
  private async reportingSeat({ actor }: UnitOfWork, players: BySeat<string>): Promise<Seat | undefined> {
    const seat = SEATS.find((each) => players[each] === actor.id);
    if (seat === undefined || !holds(actor, 'arbiter')) return seat;
    return (await this.reports.canAnswer(players[otherSeat(seat)])) ? seat : undefined;
  }

  /** A guest cannot confirm, so only an official may name one. */
  private async checkPlayers(unit: UnitOfWork, players: BySeat<string>): Promise<void> {
    if (!holds(unit.actor, 'arbiter')) {
      if (!players.includes(unit.actor.id)) accepted(refuseResult('not-your-result'));
      return this.people.requireMembers(players, unit);
    }
    const known = await this.people.remaining(players);
    const unknown = players.findIndex((id) => !known.includes(id));
    if (unknown >= 0) throw peopleRefusal('unknown-player', { number: unknown + 1 });
    this.people.relyOn(unit, players);
  }
}
