import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { belongsTo, idOf, match, type MatchCreated, type MatchState } from '@scorebook/domain';
import { EventStore, Follower, messageOf, type StoredEvent } from '@scorebook/event-store';
import type { GameAction } from '@scorebook/games-core';
import { Adviser } from '@scorebook/server-analysis';
import { Streams, type BackgroundJob } from '@scorebook/server-kernel';
import { TakeAction } from '@scorebook/server-play';
import { planOf, type Plan } from './choose-action';
import { PracticeRoom } from './practice-room';
import { sidesOf } from './sides';

const WATCH = { lazinessMs: 150, batchSize: 1000 };
const RETRY_MS = 3000;

/**
 * Plays the computer's side. It keeps nothing that the log does not hold: at a start it looks at every open practice
 * match, and afterwards at those that change. If two workers make the same move, the match's version refuses one.
 */
@Injectable()
export class ComputerPlayer implements BackgroundJob, OnModuleDestroy {
  /** The member of each open practice match. */
  private readonly members = new Map<string, string>();
  /** The matches to look at, by member, so that members take turns however many matches each has. */
  private readonly due = new Map<string, Set<string>>();
  /** The matches to look at again, with the fault that has been logged for each. */
  private readonly held = new Map<string, string | null>();
  private position: number | undefined;
  private follower: Follower | undefined;
  private retries: NodeJS.Timeout | undefined;
  private working: Promise<void> | undefined;
  private stopped = false;

  constructor(
    private readonly adviser: Adviser,
    private readonly commands: CommandBus,
    private readonly room: PracticeRoom,
    private readonly store: EventStore,
    private readonly streams: Streams,
  ) {}

  async startWorking(): Promise<void> {
    const step = (): Promise<boolean> => this.follow();
    this.follower = new Follower(this.store, { name: 'the computer player', step, lazinessMs: WATCH.lazinessMs });
    this.follower.start();
    this.retries = setInterval(() => this.held.forEach((_, id) => this.wake(id)), RETRY_MS).unref();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopped = true;
    clearInterval(this.retries);
    await this.follower?.stop();
    await this.working;
  }

  private async follow(): Promise<boolean> {
    if (this.position === undefined) {
      const { position } = await this.store.head();
      for (const { id, firstPlayer, secondPlayer } of await this.room.open())
        this.adopt(id, { players: [firstPlayer, secondPlayer] });
      this.position = position;
    }
    const events = await this.store.readRecent(this.position, WATCH.batchSize);
    for (const event of events) if (belongsTo(match, event.stream)) await this.notice(event);
    this.position += events.length;
    return events.length === WATCH.batchSize;
  }

  private async notice({ stream, type, data }: StoredEvent): Promise<void> {
    const id = idOf(stream);
    if (type === 'match.created') return this.adopt(id, data as MatchCreated);
    const reopened = type === 'match.ruling-undone' && (await this.streams.stateOf(match, id));
    return reopened ? this.adopt(id, reopened) : this.wake(id);
  }

  private adopt(id: string, state: Pick<MatchState, 'players'>): void {
    const sides = sidesOf(state);
    if (sides) this.members.set(id, sides.member);
    this.wake(id);
  }

  private wake(id: string): void {
    const member = this.members.get(id);
    if (member === undefined) return;
    this.due.set(member, (this.due.get(member) ?? new Set<string>()).add(id));
    this.working ??= this.work();
  }

  private async work(): Promise<void> {
    // Lets `working` be set before it can be cleared.
    await Promise.resolve();
    for (const [member, [id, ...rest]] of this.due) {
      if (this.stopped || id === undefined) break;
      this.due.delete(member);
      if (rest.length > 0) this.due.set(member, new Set(rest));
      try {
        if (await this.attend(id)) this.held.delete(id);
        else this.held.set(id, null);
      } catch (error) {
        const fault = messageOf(error);
        if (!this.stopped && this.held.get(id) !== fault)
          console.error(`The computer could not move in match ${id}, and will try again. ${fault}`);
        this.held.set(id, fault);
      }
    }
    this.working = undefined;
  }

  /** False where it has to wait for something that the match's own events will not tell of. */
  private async attend(id: string): Promise<boolean> {
    const state = await this.streams.stateOf(match, id);
    if (state?.result) this.members.delete(id);
    const sides = state && sidesOf(state);
    const plan = sides && planOf(state, sides);
    if (!plan) return true;
    if (
      'question' in plan &&
      ((await this.adviser.missing(state.game.kind)) || (await this.room.withheld(sides.member, state)))
    )
      return false;
    const action = await this.actionOf(plan);
    // Whatever has changed the match meanwhile, such as a request for a takeback, brings it back here.
    if (this.stopped || (await this.streams.stateOf(match, id))?.version !== state.version) return true;
    const player = state.players[sides.seat];
    const context = { actor: { id: player, role: 'player' } } as const;
    await this.commands.execute(new TakeAction(context, id, { player, version: state.version, action }));
    return true;
  }

  private async actionOf(plan: Plan): Promise<GameAction> {
    const action =
      'action' in plan ? plan.action : plan.decide(await this.adviser.advise(plan.question), Math.random());
    if (!action) throw new Error('The engine named no move.');
    return action;
  }
}
