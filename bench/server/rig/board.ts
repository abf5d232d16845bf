import { randomUUID } from 'node:crypto';
import type { Action, Match } from '@scorebook/contracts';
import { pick, seeded, type Dice } from '../../harness/seeded';
import type { Client } from './client';

/** Games differ in length, so that they do not all end in the same second. */
const [LONGEST_GAME, LENGTHS] = [80, 40];
const PRESENCE_MS = 3000;
const CLOCK = { type: 'increment', seconds: 3600, increment: 5 };

export interface Move {
  readonly match: string;
  /** The version that the move was made on. */
  readonly version: number;
  readonly sentAt: number;
}

/** Two signed-in members, who play one game of random chess after another, and send what their browsers would. */
export class Board {
  match!: Match;
  readonly onMove: ((move: Move) => void)[] = [];
  /** Each is awaited before the first move. */
  readonly onNewGame: (() => Promise<void>)[] = [];
  private plies = 0;
  private presentAt = 0;
  private readonly dice: Dice;

  private constructor(
    private readonly admin: Client,
    readonly players: readonly Client[],
    private readonly clock: object | undefined,
    private readonly seed: number,
  ) {
    this.dice = seeded(seed);
  }

  static async setUp(admin: Client, count: number, { timed = true } = {}): Promise<Board[]> {
    const boards: Board[] = [];
    for (let number = 1; number <= count; number++) {
      const names = [`White ${number}`, `Black ${number}`];
      const players = await Promise.all(names.map(async (name) => admin.signIn(await admin.addMember(name))));
      boards.push(new Board(admin, players, timed ? CLOCK : undefined, number));
    }
    await Promise.all(boards.map((board) => board.newGame()));
    return boards;
  }

  get isOver(): boolean {
    return this.match.status !== 'playing' || this.plies >= LONGEST_GAME - ((this.seed - 1) % LENGTHS);
  }

  /** Gives the milliseconds until the answer. What else the players have to do is done before it. */
  async move(): Promise<number> {
    if (this.isOver) await this.finish().then(() => this.newGame());
    if (this.clock && performance.now() - this.presentAt > PRESENCE_MS) await this.showPresence();
    const { id, version, actions } = this.match;
    const moves = actions.filter(({ type }) => type === 'move');
    const sentAt = performance.now();
    for (const tell of this.onMove) tell({ match: id, version, sentAt });
    await this.act(pick(moves, this.dice));
    this.plies++;
    return performance.now() - sentAt;
  }

  async finish(): Promise<void> {
    if (this.match.status === 'playing') await this.act({ type: 'concede' });
  }

  private async newGame(): Promise<void> {
    const players = this.players.map(({ id }) => id);
    this.match = await this.admin.call<Match>('POST', 'matches', { kind: 'chess', players, clock: this.clock });
    while (this.match.phase !== 'play') await this.act({ type: 'ready' });
    await Promise.all(this.onNewGame.map((tell) => tell()));
    this.plies = 0;
  }

  private async showPresence(): Promise<void> {
    this.presentAt = performance.now();
    await Promise.all(this.players.map((player) => player.call('POST', `matches/${this.match.id}/presence`)));
  }

  private async act(action: Action): Promise<void> {
    const { id, toAct: player, version } = this.match;
    const client = this.players.find((each) => each.id === player) ?? this.admin;
    const key = { 'idempotency-key': randomUUID() };
    this.match = await client.call<Match>('POST', `matches/${id}/actions`, { player, version, action }, key);
  }
}
