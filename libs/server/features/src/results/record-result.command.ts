import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewResult, RecordedResult } from '@scorebook/contracts';
import {
  answersOpenTo,
  chooseGame,
  findRepeated,
  findReported,
  findUnclaimed,
  holds,
  match,
  readHandResult,
  recordByHand,
  refuseResult,
  reportByHand,
  secondedReport,
  type ChosenGame,
  type HandResult,
  type MatchState,
  type SeatedMatch,
} from '@scorebook/domain';
import { otherSeat, SEATS, type BySeat, type Seat } from '@scorebook/games-core';
import type { MatchAt } from '../matches/match.commands';
import type { Change } from '../platform/change';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted, refusal } from '../platform/refusals';
import { ResultBook } from './result-book';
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
    private readonly book: ResultBook,
    private readonly changes: Changes,
    private readonly people: People,
    private readonly reports: ResultReports,
  ) {}

  execute({ context, request }: RecordResult): Promise<MatchAt & { entry: Entry }> {
    return this.changes.run(context, RESULTS_QUEUE, async (change) => {
      const { kind, variant, length, playedOn, another } = request;
      const chosen = accepted(chooseGame({ kind, variant, length }));
      const read = accepted(readHandResult(chosen, request, change));
      await this.checkPlayers(change, read.players);
      const given = { ...read, order: await this.book.orderOf(change, read) };
      const [entry, { id, version }] = await this.enter(change, chosen, given, playedOn !== undefined && !another);
      return { id, version, entry };
    });
  }

  private async enter(
    change: Change,
    chosen: ChosenGame,
    given: HandResult,
    mayRepeat: boolean,
  ): Promise<[Entry, MatchState]> {
    const { actor } = change;
    const sameDay = await this.book.sameDay(change, chosen, given);
    const repeated = mayRepeat && findRepeated(given, sameDay);
    if (repeated) return ['known', repeated.state];

    const toAnswer = (answer: 'confirm' | 'withdraw'): SeatedMatch[] =>
      sameDay.filter((each) => answersOpenTo(each, actor).includes(answer));
    const reported = findReported(given, toAnswer('confirm'), 'others');
    if (reported)
      return [
        'confirmed',
        await this.reports.confirm(change, reported.state, secondedReport(reported, given), sameDay),
      ];
    const own = mayRepeat && findReported(given, toAnswer('withdraw'), 'own');
    if (own) return ['known', own.state];

    const reporter = await this.reportingSeat(change, given.players);
    const stored = findUnclaimed(given, sameDay);
    if (stored) return ['known', await this.reports.claim(change, stored, given, reporter === undefined)];
    if (reporter === undefined)
      return ['recorded', change.record(match, randomUUID(), recordByHand(chosen, given, actor))];
    await this.reports.ration(actor.id, given.players[otherSeat(reporter)]);
    return ['reported', change.record(match, randomUUID(), reportByHand(chosen, given, reporter))];
  }

  /** None where the entry counts at once. An official's own game waits too, unless the opponent has no way to answer. */
  private async reportingSeat({ actor }: Change, players: BySeat<string>): Promise<Seat | undefined> {
    const seat = SEATS.find((each) => players[each] === actor.id);
    if (seat === undefined || !holds(actor, 'arbiter')) return seat;
    return (await this.reports.canAnswer(players[otherSeat(seat)])) ? seat : undefined;
  }

  /** A guest cannot confirm, so only an official may name one. */
  private async checkPlayers(change: Change, players: BySeat<string>): Promise<void> {
    if (!holds(change.actor, 'arbiter')) {
      if (!players.includes(change.actor.id)) accepted(refuseResult('not-your-result'));
      return this.people.requireMembers(players, change);
    }
    const known = await this.people.remaining(players);
    const unknown = players.findIndex((id) => !known.includes(id));
    if (unknown >= 0) throw refusal('unknown-player', { number: unknown + 1 });
    this.people.relyOn(change, players);
  }
}
