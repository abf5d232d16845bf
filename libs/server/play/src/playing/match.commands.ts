import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ActionRequest, NewMatch, NewOneDeviceMatch } from '@scorebook/contracts';
import { act, arrangeMatch, chooseGame, guestId, isMemberId, withColoursByLot } from '@scorebook/domain';
import { accepted, randomSeed, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People, peopleRefusal } from '@scorebook/server-people';
import { Timekeeper } from '../clocks/timekeeper';
import { MatchWriter, type MatchAt } from '../matches/match-writer';
import { challengeQueue, Challenges } from './challenges';
import { LinkStillDue, LinkWaits, waitIn } from './link-waits';

export class CreateMatch extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewMatch,
  ) {
    super();
  }
}

@CommandHandler(CreateMatch)
export class CreateMatchHandler implements ICommandHandler<CreateMatch> {
  constructor(
    private readonly challenges: Challenges,
    private readonly units: UnitsOfWork,
    private readonly people: People,
  ) {}

  execute({ context, request }: CreateMatch): Promise<MatchAt> {
    const id = randomUUID();
    const { players, clock, coloursByLot } = request;
    const queue = players.includes(context.actor.id) ? challengeQueue(context.actor) : id;
    return this.units.run(context, queue, async (unit) => {
      const setup = accepted(arrangeMatch({ ...accepted(chooseGame(request)), players, clock }, context.actor));
      await this.people.requireMembers(players, unit);
      const opened = await this.challenges.open(unit, id, coloursByLot ? withColoursByLot(setup, randomSeed()) : setup);
      return { id: opened.id, version: opened.version };
    });
  }
}

export class CreateOneDeviceMatch extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewOneDeviceMatch,
  ) {
    super();
  }
}

/** The second side is a guest, so that nobody ever moves in another member's name. */
@CommandHandler(CreateOneDeviceMatch)
export class CreateOneDeviceMatchHandler implements ICommandHandler<CreateOneDeviceMatch> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly people: People,
  ) {}

  execute({ context, request }: CreateOneDeviceMatch): Promise<MatchAt> {
    const [id, guest] = [randomUUID(), guestId(randomUUID())];
    return this.units.run(context, id, (unit) => {
      if (!isMemberId(context.actor.id)) throw peopleRefusal('members-only');
      this.people.name(unit, guest, request.guest);
      const setup = {
        ...accepted(chooseGame(request)),
        players: [context.actor.id, guest] as const,
        clock: request.clock,
        oneDevice: true,
        takebacks: true,
      };
      return { id, version: this.matches.open(unit, id, setup).version };
    });
  }
}

export class TakeAction extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: ActionRequest,
    /** By `steadyClock`. */
    readonly arrivedAt?: number,
  ) {
    super();
  }
}

@CommandHandler(TakeAction)
export class TakeActionHandler implements ICommandHandler<TakeAction> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly timekeeper: Timekeeper,
    private readonly waits: LinkWaits,
  ) {}

  /**
   * Whoever can read the server's seed knows the roll that leaves out the opponent's link. So a request that would give
   * up on a link is held until the link has had time to come.
   */
  async execute(command: TakeAction, satOut?: number): Promise<MatchAt> {
    await this.timekeeper.noticeOutage();
    try {
      return await this.take(command, satOut);
    } catch (error) {
      if (!(error instanceof LinkStillDue)) throw error;
      await this.waits.sitOut(command.id, error.wait);
      return this.execute(command, error.wait.version);
    }
  }

  private take({ context, id, request, arrivedAt }: TakeAction, satOut?: number): Promise<MatchAt> {
    return this.units.run(context, id, async (unit) => {
      const state = await this.matches.loadForPlay(unit, id);
      const serverSeed = await this.matches.currentSeed(state);
      const { player, version, action, thinkMs } = request;
      const { actor, now } = unit;
      const waitedMs = now - (arrivedAt ?? now);
      const lot = state.coloursByLot ? randomSeed() : undefined;
      const events = accepted(act(state, { actor, player, version, action, thinkMs, now, waitedMs, serverSeed, lot }));
      const wait = waitIn(state);
      const givesUp = events.length > 0 && (action.type === 'roll' || action.type === 'chain');
      if (wait && givesUp && wait.version !== satOut) throw new LinkStillDue(wait);
      if (actor.id !== player) unit.onBehalfOf = player;
      return { id, version: (await this.matches.record(unit, state, events)).version };
    });
  }
}
