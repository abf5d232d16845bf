import { randomBytes, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, LiveEvent, Match, MatchVersion } from '@scorebook/contracts';
import { chainFrom } from '@scorebook/dice';
import type { Benchmark, Row, Workbench } from '../harness/benchmark';
import { percentile } from '../harness/measure';
import type { Client } from './rig/client';
import { serveClub, using, type ServedClub } from './rig/services';
import { listen } from './rig/spectator';

/** Added to each request and to each event, for a hall's Wi-Fi. */
const ONE_WAY_MS = 10;
/** A page gathers events for 10 ms, and then draws them before it answers. */
const PAGE_MS = 25;

/** Two players at timed backgammon, each with a stream, who answer a request for a roll as their pages would. */
class Table {
  private id = '';
  private readonly chains: string[][];
  private next = 0;
  private roller = 0;
  private rolled = (): void => undefined;
  private answering: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly players: readonly Client[],
    chained: boolean,
  ) {
    this.chains = players.map(() => (chained ? chainFrom(randomBytes(32).toString('hex')) : []));
  }

  /** Gives the function that closes the streams. */
  async open(admin: Client): Promise<() => void> {
    const request = {
      kind: 'backgammon',
      length: 25,
      players: this.players.map(({ id }) => id),
      clock: { type: 'delay' },
    };
    let match = await admin.call<MatchVersion>('POST', 'matches', request);
    this.id = match.id;
    const leaves = await Promise.all(
      this.players.map((player, seat) =>
        listen<LiveEvent>(player, `live?streams=match:${this.id}`, (event) => this.hear(seat, event)),
      ),
    );
    for (const seat of [0, 1])
      match = await this.post(seat, match.version, { type: 'ready', chain: this.chains[seat]?.shift() });
    return () => leaves.forEach((leave) => leave());
  }

  /** Plays up to the next roll, and gives the milliseconds from the press on Roll until the roller hears the dice. */
  async roll(admin: Client): Promise<number> {
    for (;;) {
      await this.answering;
      const { toAct, actions, version, dice } = await admin.get<Match>(`matches/${this.id}`);
      const [seat, [action]] = [this.players.findIndex(({ id }) => id === toAct), actions];
      if (!action) throw new Error('The match ended before the benchmark did.');
      if (dice?.links?.wait) continue;
      if (action.type !== 'roll') {
        await this.post(seat, version, action);
        continue;
      }
      this.roller = seat;
      const heard = new Promise<void>((resolve) => (this.rolled = resolve));
      const start = performance.now();
      const answer = this.post(seat, version, { ...action, link: this.chains[seat]?.shift() });
      await heard.then(() => sleep(ONE_WAY_MS));
      const time = performance.now() - start;
      await answer;
      return time;
    }
  }

  private hear(seat: number, { type, version, data }: LiveEvent): void {
    const { n, seat: asker } = data as { n?: number; seat?: number | null };
    if (n !== undefined) this.next = Math.max(this.next, n + 1);
    if (type === 'backgammon.rolled' && seat === this.roller) this.rolled();
    if (type !== 'match.dice-asked' || asker === seat) return;
    const link = { type: 'link', link: this.chains[seat]?.shift(), n: this.next };
    this.answering = Promise.all([
      this.answering,
      sleep(ONE_WAY_MS + PAGE_MS).then(() => this.post(seat, version, link)),
    ]);
  }

  private async post(seat: number, version: number, action: Action): Promise<MatchVersion> {
    const player = this.players[seat];
    if (!player) throw new Error('Nobody is to act.');
    await sleep(ONE_WAY_MS);
    const headers = { 'idempotency-key': randomUUID(), prefer: 'return=minimal' };
    return player.call('POST', `matches/${this.id}/actions`, { player: player.id, version, action }, headers);
  }
}

async function measure({ admin }: ServedClub, { quick, note }: Workbench): Promise<Row[]> {
  const [warmUp, rolls] = quick ? [2, 10] : [20, 200];
  note(
    `${rolls} rolls of timed backgammon on the embedded database, with both players' chains and on seeds alone in turn. ` +
      `The pages are simulated: each message takes ${ONE_WAY_MS} ms more than on loopback, and a page ${PAGE_MS} ms to answer.`,
  );
  const players = [
    await admin.signIn(await admin.addMember('Anna')),
    await admin.signIn(await admin.addMember('Béla')),
  ];
  const [chained, seeded] = [new Table(players, true), new Table(players, false)];
  const leaves = [await chained.open(admin), await seeded.open(admin)];
  const [ours, plain]: [number[], number[]] = [[], []];
  for (let roll = 0; roll < warmUp + rolls; roll++) {
    ours.push(await chained.roll(admin));
    plain.push(await seeded.roll(admin));
  }
  for (const leave of leaves) leave();
  return [50, 95].map((share) => ({
    work: `How much longer a roll takes with the players' links, p${share}`,
    ours: {
      value: percentile(ours.slice(warmUp), share / 100) - percentile(plain.slice(warmUp), share / 100),
      unit: 'ms',
    },
    target: { of: 'figure', atMost: 100 },
  }));
}

export const dice: Benchmark = {
  name: 'dice',
  run: (bench) => using(serveClub(bench.scratch), (club) => measure(club, bench)),
};
