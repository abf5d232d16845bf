import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { buffer } from 'node:stream/consumers';
import type { Created, Fixture, Tournament } from '@scorebook/contracts';
import { refreshTournament, type TournamentReads } from '@scorebook/contracts/follow-tournament';
import type { Benchmark, Row } from '../harness/benchmark';
import { inTurns, median } from '../harness/measure';
import type { Client } from './rig/client';
import { serveClub, using } from './rig/services';

const MINIMAL = { prefer: 'return=minimal' };
/** Longer than a projection waits when no reader needs it. */
const QUIET_MS = 2200;
const SWISS_ROUNDS = 9;

interface Field {
  readonly format: string;
  readonly size: number;
  /** How many rounds are played before the measuring begins. */
  readonly played: number;
  readonly rules: object;
}

/** An arbiter's console on one tournament. It makes the requests that the real one makes. */
class Console {
  private shown: Tournament | undefined;

  private constructor(
    private readonly admin: Client,
    private readonly path: string,
  ) {}

  static async lateIn(admin: Client, members: readonly string[], field: Field): Promise<Console> {
    const { format, size, played, rules } = field;
    const setUp = { name: `${format} of ${size}`, kind: 'chess', format, players: members.slice(0, size), ...rules };
    const desk = new Console(admin, `tournaments/${(await admin.call<Created>('POST', 'tournaments', setUp)).id}`);
    for (let round = 0; round < played; round++)
      await Promise.all((await desk.openBoards()).map((board) => desk.send(board)));
    return desk;
  }

  /** Publishes the next round if none is left. */
  async openBoards(): Promise<Fixture[]> {
    const open = (await this.refresh()).fixtures.filter(({ status }) => status === 'open');
    if (open.length > 0) return open;
    await this.admin.call('POST', `${this.path}/rounds`, {}, MINIMAL);
    return this.openBoards();
  }

  /** The console reads what has changed once for its own write, and again when the live stream tells of it. */
  async enter(board: Fixture): Promise<void> {
    await this.send(board);
    const saved = (await this.refresh()).fixtures.find(({ id }) => id === board.id);
    if (saved?.status !== 'done') throw new Error(`The result of ${board.id} is not shown.`);
    await this.refresh();
  }

  private send({ id, players, revision, round, board }: Fixture): Promise<void> {
    const result = { winner: players[(round + board) % 3] ?? null, revision };
    const headers = { ...MINIMAL, 'idempotency-key': randomUUID() };
    return this.admin.call('PUT', `${this.path}/fixtures/${id}/result`, result, headers);
  }

  private async refresh(): Promise<Tournament> {
    const reads: TournamentReads = {
      whole: () => this.read(''),
      outline: () => this.read('/outline'),
      entrants: () => this.read('/entrants'),
      round: (round) => this.read(`/rounds/${round}`),
    };
    return (this.shown = await refreshTournament(this.shown, reads));
  }

  private async read<Answer>(part: string): Promise<Answer> {
    const response = await this.admin.open('GET', this.path + part, undefined, { 'accept-encoding': 'gzip' });
    const body = await buffer(response);
    if (response.statusCode !== 200) throw new Error(`${part} was answered with ${body.toString()}`);
    return JSON.parse(String(response.headers['content-encoding'] ? gunzipSync(body) : body)) as Answer;
  }
}

/** Of all the server's threads, once it has nothing left to do. */
async function cpuMs(admin: Client): Promise<number> {
  await sleep(QUIET_MS);
  const metrics = String(await buffer(await admin.open('GET', 'metrics')));
  return 1000 * Number(/^process_cpu_seconds_total (\S+)$/m.exec(metrics)?.[1]);
}

async function cpuPerResult(admin: Client, desk: Console, count: number): Promise<number> {
  const boards = (await desk.openBoards()).slice(0, count);
  const before = await cpuMs(admin);
  for (const board of boards) await desk.enter(board);
  return ((await cpuMs(admin)) - before) / boards.length;
}

export const tableResults: Benchmark = {
  name: 'console',
  run: ({ scratch, quick, note }) =>
    using(serveClub(scratch), async ({ admin }) => {
      const [large, allPlayAll, runs] = quick ? [120, 20, 1] : [600, 100, 5];
      const [count, roundsLeft] = [30, runs + 1];
      const members: string[] = [];
      for (let index = 0; index < large; index++) members.push(await admin.addMember(`Player ${index + 1}`));
      const swiss = (size: number, left: number): Promise<Console> =>
        Console.lateIn(admin, members, {
          format: 'swiss',
          size,
          played: SWISS_ROUNDS - 1,
          rules: { rounds: SWISS_ROUNDS + left },
        });
      const [small, big] = [await swiss(60, roundsLeft), await swiss(large, roundsLeft)];
      const robin = await Console.lateIn(admin, members, {
        format: 'round-robin',
        size: allPlayAll,
        played: 2 * (allPlayAll - 1) - roundsLeft,
        rules: { cycles: 2 },
      });
      note(
        `Embedded. The server's processor time for a result, its projections and the console's reads, over ${count} ` +
          `results in a row. Each Swiss is in round ${SWISS_ROUNDS} or later, and the round robin in its last ${roundsLeft} rounds.`,
      );

      const samples = await inTurns(runs, {
        small: () => cpuPerResult(admin, small, count),
        big: () => cpuPerResult(admin, big, count),
        robin: () => cpuPerResult(admin, robin, count),
      });
      const row = (work: string, times: readonly number[]): Row => ({
        work: `CPU for entering a result, ${work}`,
        ours: { value: median(times), unit: 'ms' },
        peer: { name: 'A Swiss of 60', value: median(samples.small) },
        target: { of: 'ratio', atMost: 2 },
      });
      return [row(`Swiss of ${large}`, samples.big), row(`double round robin of ${allPlayAll}`, samples.robin)];
    }),
};
