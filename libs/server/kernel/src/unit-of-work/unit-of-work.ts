import { streamOf, type Actor, type Aggregate, type DomainEvent } from '@scorebook/domain';
import type { Append, EntityClass, OnConflict, Repository, SharedRow, Sql, StoredEvent } from '@scorebook/event-store';
import { hashText, type StreamHead } from '@scorebook/ledger';
import type { ObjectLiteral } from 'typeorm';
import { today } from '../time/calendar';
import { NOTHING_YET } from '../streams/state-cache';
import { steadyClock } from '../time/steady-clock';
import type { Streams } from '../streams/streams';

type Effect = (tx: Sql) => Promise<unknown>;

interface Touched {
  readonly aggregate: Aggregate<unknown, DomainEvent>;
  readonly head: StreamHead;
  readonly events: DomainEvent[];
  state: unknown;
}

interface Insertion {
  readonly entity: EntityClass;
  readonly onConflict: OnConflict;
  readonly rows: ObjectLiteral[];
  readonly effect: Effect;
}

/** What one command reads and stages. It commits whole, and only if no stream that it read has moved on. */
export class UnitOfWork {
  private readonly time = steadyClock.read();
  /** For the players' clocks. Dates go by `at` and `day`, which are the computer's own. */
  readonly now = this.time.now;
  readonly clockOffsetMs = this.time.offsetMs;
  readonly at = new Date(this.now - this.clockOffsetMs).toISOString();
  readonly day = today(this.now - this.clockOffsetMs);
  onBehalfOf?: string;
  private readonly touched = new Map<string, Touched>();
  private readonly effects = new Set<Effect>();
  private readonly insertions: Insertion[] = [];
  private readonly rows: SharedRow[] = [];

  constructor(
    readonly actor: Actor,
    private readonly streams: Streams,
    private readonly clubSecret: string,
  ) {}

  /** The same in every command of this club, also after a restore. A rehearsal gets another, so it foretells nothing. */
  secretFor(purpose: string): string {
    return hashText(`${this.clubSecret} ${purpose}`);
  }

  /** The state, with whatever this unit has staged for it. */
  async load<State, Event extends DomainEvent>(aggregate: Aggregate<State, Event>, id: string): Promise<State | null> {
    const stream = streamOf(aggregate, id);
    if (!this.touched.has(stream))
      this.touched.set(stream, { aggregate, events: [], ...(await this.streams.load(aggregate, id)) });
    return this.touched.get(stream)?.state as State | null;
  }

  /** Stages events, and gives the state after them. A stream that was not loaded is taken to be new. */
  record<State, Event extends DomainEvent>(
    aggregate: Aggregate<State, Event>,
    id: string,
    events: readonly Event[],
  ): State {
    const stream = streamOf(aggregate, id);
    const touched: Touched = this.touched.get(stream) ?? { aggregate, events: [], ...NOTHING_YET };
    this.touched.set(stream, touched);
    for (const event of events) {
      const version = touched.head.version + touched.events.push(event);
      touched.state = aggregate.evolve(touched.state as State | null, event, {
        stream,
        version,
        at: this.at,
        day: this.day,
        actor: this.actor.id,
      });
    }
    return touched.state as State;
  }

  /** Stages a write that must stay out of the log, such as a name or a secret. */
  alongside(effect: Effect): void {
    this.effects.add(effect);
  }

  execute(statement: string, parameters: readonly unknown[] = []): void {
    this.alongside((tx) => tx.query(statement, parameters));
  }

  /** Stages a write to one table. */
  write<Row extends ObjectLiteral>(entity: EntityClass<Row>, work: (rows: Repository<Row>) => Promise<unknown>): void {
    this.alongside((tx) => work(tx.repository(entity)));
  }

  /** All the rows that this unit inserts into a table share one statement, which runs where the last was staged. */
  insert<Row extends ObjectLiteral>(
    entity: EntityClass<Row>,
    row: NoInfer<Row>,
    onConflict: OnConflict = 'fail',
  ): void {
    let insertion = this.insertions.find((each) => each.entity === entity && each.onConflict === onConflict);
    if (!insertion) {
      const rows: Row[] = [];
      insertion = { entity, onConflict, rows, effect: (tx) => tx.repository(entity).insertMany(rows, onConflict) };
      this.insertions.push(insertion);
    }
    insertion.rows.push(row);
    this.effects.delete(insertion.effect);
    this.effects.add(insertion.effect);
  }

  /** For a write that comes with most moves: its statement is shared with the other units of a commit. */
  share(row: SharedRow): void {
    this.rows.push(row);
  }

  staged(): Pick<Append, 'writes' | 'alongside' | 'rows'> {
    const writes = [...this.touched].map(([stream, { head, events }]) => ({ stream, expected: head, events }));
    if (this.effects.size === 0) return { writes, rows: this.rows };
    return {
      writes,
      rows: this.rows,
      alongside: async (tx) => {
        for (const effect of this.effects) await effect(tx);
      },
    };
  }

  committed(events: readonly StoredEvent[]): void {
    const lastByStream = new Map(events.map((event) => [event.stream, event]));
    for (const [stream, { aggregate, state }] of this.touched) {
      const last = lastByStream.get(stream);
      if (last) this.streams.remember(aggregate, stream, { state, head: { version: last.version, hash: last.hash } });
    }
  }
}
