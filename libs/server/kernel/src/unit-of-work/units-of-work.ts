import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Actor } from '@scorebook/domain';
import { codeOf, Database, EventStore, loadSigningKey, type Sql } from '@scorebook/event-store';
import { RefusalError } from '@scorebook/games-core';
import { refusal } from '../refusals/refusals';
import { Streams } from '../streams/streams';
import { ReceiptSeal, type Idempotency } from './receipt-seal';
import { UnitOfWork } from './unit-of-work';

export interface CommandContext {
  readonly actor: Actor;
  readonly idempotency?: Idempotency;
  /** A process manager's checkpoint, to commit with the effect. */
  readonly checkpoint?: (tx: Sql) => Promise<void>;
}

type Work<Outcome> = (unit: UnitOfWork) => Promise<Outcome> | Outcome;

const ATTEMPTS = 20;
/** Another node took a unique value first, or the same rows in another order. Deciding again will see it. */
const LOST_RACES = ['23505', '40P01'];

/** Thrown inside a commit that finds that what the command read has changed, to have it decided again. */
export class LostRace extends Error {}

/** Runs a command in a unit of work and commits it. Retries on a conflict, and skips a repeated idempotency key. */
@Injectable()
export class UnitsOfWork {
  private readonly queues = new Map<string, Promise<unknown>>();
  private clubSecret?: string;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
    private readonly streams: Streams,
  ) {}

  /** Commands with the same `queue` take turns in this process, which spares them most conflicts. */
  run<Outcome>(context: CommandContext, queue: string, work: Work<Outcome>): Promise<Outcome> {
    const turn = (this.queues.get(queue) ?? Promise.resolve()).then(() => this.commit(context, work));
    const done = turn.catch(() => {});
    this.queues.set(queue, done);
    void done.then(() => this.queues.get(queue) === done && this.queues.delete(queue));
    return turn;
  }

  /** A unit that is never committed, for seeing what a command would do. */
  rehearse({ actor }: CommandContext): UnitOfWork {
    return new UnitOfWork(actor, this.streams, randomBytes(32).toString('hex'));
  }

  /** What an earlier request with this key came to, for work too costly to try first. */
  async earlierOutcome<Outcome>({ actor, idempotency }: CommandContext): Promise<{ outcome: Outcome } | undefined> {
    if (!idempotency) return undefined;
    const seal = new ReceiptSeal(actor.id, idempotency);
    const receipt = await this.store.findReceipt(seal.command);
    return receipt && { outcome: seal.open<Outcome>(receipt) };
  }

  private async commit<Outcome>(context: CommandContext, work: Work<Outcome>): Promise<Outcome> {
    const seal = context.idempotency && new ReceiptSeal(context.actor.id, context.idempotency);
    const command = seal?.command ?? randomBytes(16).toString('hex');
    this.clubSecret ??= (await loadSigningKey(this.database)).derive('lots');
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const unit = new UnitOfWork(context.actor, this.streams, this.clubSecret);
      if (context.checkpoint) unit.alongside(context.checkpoint);
      try {
        const outcome = await work(unit);
        const { actor, at, day, onBehalfOf } = unit;
        const appended = await this.store.append({
          command,
          actor: actor.id,
          at,
          day: at.startsWith(day) ? undefined : day,
          onBehalfOf,
          receipt: seal?.seal(outcome),
          ...unit.staged(),
        });
        if (appended.status === 'conflict') continue;
        if (appended.status === 'committed') unit.committed(appended.events);
        return appended.status === 'repeated' && seal ? seal.open<Outcome>(appended.receipt) : outcome;
      } catch (error) {
        if (error instanceof LostRace || LOST_RACES.includes(codeOf(error) ?? '')) continue;
        // A retry is usually refused, precisely because its first attempt went through.
        const earlier = error instanceof RefusalError && (await this.earlierOutcome<Outcome>(context));
        if (earlier) return earlier.outcome;
        throw error;
      }
    }
    throw refusal('busy');
  }
}
