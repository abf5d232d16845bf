import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ActionRequest, NewMatch, NewOneDeviceMatch } from '@scorebook/contracts';
import { act, arrangeMatch, chooseGame, guestId, isMemberId, SYSTEM } from '@scorebook/domain';
import { Timekeeper } from '../clocks/timekeeper';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted, refusal } from '../platform/refusals';
import { challengeQueue, Challenges } from './challenges';
import { MatchWriter } from './match-writer';

/** Enough to show the match again as the command left it, and free of names. */
export interface MatchAt {
  readonly id: string;
  readonly version: number;
}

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
    private readonly changes: Changes,
    private readonly people: People,
  ) {}

  execute({ context, request }: CreateMatch): Promise<MatchAt> {
    const id = randomUUID();
    const { players, clock } = request;
    const queue = players.includes(context.actor.id) ? challengeQueue(context.actor) : id;
    return this.changes.run(context, queue, async (change) => {
      const setup = accepted(arrangeMatch({ ...accepted(chooseGame(request)), players, clock }, context.actor));
      await this.people.requireMembers(players, change);
      const opened = await this.challenges.open(change, id, setup);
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
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly people: People,
  ) {}

  execute({ context, request }: CreateOneDeviceMatch): Promise<MatchAt> {
    const [id, guest] = [randomUUID(), guestId(randomUUID())];
    return this.changes.run(context, id, (change) => {
      if (!isMemberId(context.actor.id)) throw refusal('members-only');
      this.people.name(change, guest, request.guest);
      const setup = {
        ...accepted(chooseGame(request)),
        players: [context.actor.id, guest] as const,
        clock: request.clock,
        oneDevice: true,
      };
      return { id, version: this.matches.open(change, id, setup).version };
    });
  }
}

export class TakeAction extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: ActionRequest,
  ) {
    super();
  }
}

@CommandHandler(TakeAction)
export class TakeActionHandler implements ICommandHandler<TakeAction> {
  constructor(
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly timekeeper: Timekeeper,
  ) {}

  async execute({ context, id, request }: TakeAction): Promise<MatchAt> {
    await this.timekeeper.noticeOutage();
    return this.changes.run(context, id, async (change) => {
      const state = await this.matches.loadForPlay(change, id);
      const serverSeed = await this.matches.currentSeed(state);
      const events = accepted(
        act(state, Object.assign({}, request, { actor: context.actor, now: change.now, serverSeed })),
      );
      if (context.actor.id !== request.player) change.onBehalfOf = request.player;
      return { id, version: (await this.matches.record(change, state, events)).version };
    });
  }
}

/** Run after a restore and at every start, so that a restore cut short is made good. Gives how many were renewed. */
export class RenewDice extends Command<number> {}

@CommandHandler(RenewDice)
export class RenewDiceHandler implements ICommandHandler<RenewDice> {
  constructor(
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
  ) {}

  async execute(): Promise<number> {
    const ids = await this.matches.withOutdatedSeeds();
    const renew = (id: string): Promise<void> =>
      this.changes.run({ actor: SYSTEM }, id, async (change) => {
        const state = await this.matches.load(change, id);
        // Another node may be starting at the same moment.
        if ((await this.matches.withOutdatedSeeds(id)).length > 0) await this.matches.recommit(change, state);
      });
    await Promise.all(ids.map(renew));
    return ids.length;
  }
}
