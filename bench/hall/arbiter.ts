import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Created, Fixture, LiveEvent, RoundFixtures } from '@scorebook/contracts';
import type { Client } from '../server/rig/client';
import { timed } from '../server/rig/load';
import { listen } from '../server/rig/spectator';

const MINIMAL = { prefer: 'return=minimal' };
const ROUNDS = 9;

/** Something that the pages have to show. */
export interface Change {
  readonly position: number;
  readonly at: number;
  /** Whose own tables it changes. Null for everybody's. */
  readonly players: readonly (string | null)[] | null;
}

/** Runs a Swiss. The console's reads are a simulated page's. */
export class Arbiter {
  /** The boards of the current round that have no result yet. */
  open: Fixture[] = [];
  private round = 0;
  private readonly awaited = new Map<string, (position: number) => void>();
  private leave: (() => void) | undefined;

  private constructor(
    private readonly client: Client,
    readonly id: string,
  ) {}

  static async of(client: Client, players: readonly string[]): Promise<Arbiter> {
    const setUp = { name: 'The Winter Open', kind: 'chess', format: 'swiss', players, rounds: ROUNDS };
    const arbiter = new Arbiter(client, (await client.call<Created>('POST', 'tournaments', setUp)).id);
    arbiter.leave = await listen<LiveEvent>(
      client,
      `live?streams=tournament:${arbiter.id}`,
      ({ type, data, position }) =>
        arbiter.awaited.get(`${type} ${(data as { fixture?: string }).fixture ?? ''}`)?.(position),
    );
    return arbiter;
  }

  close(): void {
    this.leave?.();
  }

  /** The pairing is worked out first, as an arbiter who looks at the draft would have it. */
  async publish(): Promise<Change> {
    if (this.round > 0) await this.send('POST', 'draft', {});
    const [at, position] = [performance.now(), this.positionOf('tournament.round-published ')];
    await this.send('POST', 'rounds', {});
    const { fixtures } = await this.client.get<RoundFixtures>(`tournaments/${this.id}/rounds/${++this.round}`);
    this.open = fixtures.filter(({ status }) => status === 'open');
    return { at, position: await position, players: null };
  }

  /** Enters the next board's result, and gives the milliseconds until the answer too. */
  async enter(): Promise<Change & { milliseconds: number }> {
    const fixture = this.open.shift();
    if (!fixture) throw new Error('The round has no board left.');
    const { id, players, revision, round, board } = fixture;
    const [at, position] = [performance.now(), this.positionOf(`tournament.result-recorded ${id}`)];
    const result = { winner: players[(round + board) % 3] ?? null, revision };
    const milliseconds = await timed(() => this.send('PUT', `fixtures/${id}/result`, result));
    return { at, milliseconds, players, position: await position };
  }

  /** As fast as the server takes them. */
  async enterAllBut(left: number): Promise<void> {
    while (this.open.length > left) await this.enter();
  }

  /** A result a second, until the other work is done or the round has none left. */
  async enterDuring(other: Promise<unknown>): Promise<(Change & { milliseconds: number })[]> {
    const entered = [];
    let done = false;
    const finished = other.finally(() => (done = true));
    finished.catch(() => {});
    for (let dueAt = performance.now(); !done && this.open.length > 0; dueAt += 1000) {
      entered.push(await this.enter());
      await sleep(Math.max(0, dueAt + 1000 - performance.now()));
    }
    await finished;
    return entered;
  }

  private positionOf(event: string): Promise<number> {
    return new Promise((resolve) => this.awaited.set(event, resolve));
  }

  private send(method: string, path: string, body: object): Promise<void> {
    return this.client.call(method, `tournaments/${this.id}/${path}`, body, {
      ...MINIMAL,
      'idempotency-key': randomUUID(),
    });
  }
}
