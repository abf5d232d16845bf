import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ClockChange } from '@scorebook/contracts';
import { match, notePresence, ruleOnClock, seatOf, tracksPresence } from '@scorebook/domain';
import { accepted, Streams, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MatchWriter, type MatchAt } from '../matches/match-writer';
import { playRefusal } from '../refusals';
import { PresenceReports } from './presence-reports';
import { Timekeeper } from './timekeeper';

export class ChangeClock extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: ClockChange,
  ) {
    super();
  }
}

@CommandHandler(ChangeClock)
export class ChangeClockHandler implements ICommandHandler<ChangeClock> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly texts: Texts,
    private readonly timekeeper: Timekeeper,
  ) {}

  async execute({ context, id, request }: ChangeClock): Promise<MatchAt> {
    await this.timekeeper.noticeOutage();
    return this.units.run(context, id, async (unit) => {
      const state = await this.matches.load(unit, id);
      const note = this.texts.note(unit, 'reason' in request ? request.reason : undefined, state.players);
      const events = accepted(ruleOnClock(state, request, { actor: context.actor, note }, unit.now));
      return { id, version: (await this.matches.record(unit, state, events)).version };
    });
  }
}

/** A player's page sends this every few seconds, since a phone that loses its signal does not close its connection. */
export class ShowPresence extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(ShowPresence)
export class ShowPresenceHandler implements ICommandHandler<ShowPresence> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly reports: PresenceReports,
    private readonly streams: Streams,
  ) {}

  async execute({ context: { actor }, id }: ShowPresence): Promise<void> {
    const state = await this.streams.stateOf(match, id);
    if (!state) throw playRefusal('match-not-found');
    const seat = seatOf(state, actor.id);
    if (seat === undefined) throw playRefusal('players-only');
    if (!tracksPresence(state)) return;
    this.reports.note(id, seat);
    if (!state.clock?.away[seat]) return;
    await this.units.run({ actor }, id, async (unit) => {
      const current = await this.matches.load(unit, id);
      await this.matches.record(unit, current, notePresence(current, seat, null));
    });
  }
}
