import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Actor } from '@scorebook/domain';
import { codeOf, EventStore, type Sql } from '@scorebook/event-store';
import { Change } from './change';
import { ReceiptSeal, type Idempotency } from './receipt-seal';
import { refusal, RefusalError } from './refusals';
import { Streams } from './streams';

export interface CommandContext {
  readonly actor: Actor;
  readonly idempotency?: Idempotency;
  /** A process manager's checkpoint, to commit with the effect. */
  readonly checkpoint?: (tx: Sql) => Promise<void>;
}

type Work<Outcome> = (change: Change) => Promise<Outcome> | Outcome;

const ATTEMPTS = 20;
/** Another node took a unique value first, or the same rows in another order. Deciding again will see it. */
const LOST_RACES = ['23505', '40P01'];

/** Thrown inside a commit that finds that what the command read has changed, to have it decided again. */
export class LostRace extends Error {}

/** Runs a command's work and commits it: again on a conflict, and not at all if its idempotency key has been seen. */
@Injectable()
export class Changes {
  private readonly queues = new Map<string, Promise<unknown>>();

  constructor(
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

  /** A change that is never committed, for seeing what a command would do. */
  rehearse({ actor }: CommandContext): Change {
    return new Change(actor, this.streams);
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
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const change = new Change(context.actor, this.streams);
      if (context.checkpoint) change.alongside(context.checkpoint);
      try {
        const outcome = await work(change);
        const { actor, at, day, onBehalfOf } = change;
        const appended = await this.store.append({
          command,
          actor: actor.id,
          at,
          day: at.startsWith(day) ? undefined : day,
          onBehalfOf,
          receipt: seal?.seal(outcome),
          ...change.staged(),
        });
        if (appended.status === 'conflict') continue;
        if (appended.status === 'committed') change.committed(appended.events);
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
