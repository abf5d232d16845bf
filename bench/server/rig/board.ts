import { randomUUID } from 'node:crypto';
import { chess } from '@scorebook/chess';
import type { Action, MatchVersion } from '@scorebook/contracts';
import type { SeriesFact } from '@scorebook/series';
import { randomMatch } from '../../files/random-games';
import { seeded } from '../../harness/seeded';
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

/** Random moves that leave the game open. Phones work out their own moves, so the server's machine should not. */
function randomMoves(seed: number): string[] {
  const { games } = randomMatch(chess, {}, seeded(seed), LONGEST_GAME - ((seed - 1) % LENGTHS) + 2);
  return (games.flat() as SeriesFact[]).flatMap((fact) => (fact.type === 'moved' ? fact.move : [])).slice(0, -1);
}

/** Two signed-in members, who play a game of random chess again and again, and make the requests that their pages would. */
export class Board {
  match!: MatchVersion;
  readonly onMove: ((move: Move) => void)[] = [];
  /** Each is awaited before the first move. */
  readonly onNewGame: (() => Promise<void>)[] = [];
  private plies = 0;
  private presentAt = 0;

  private constructor(
    private readonly admin: Client,
    readonly players: readonly [Client, Client],
    private readonly clock: object | undefined,
    private readonly moves: readonly string[],
  ) {}

  static async setUp(admin: Client, count: number, { timed = true } = {}): Promise<Board[]> {
    const boards: Board[] = [];
    const join = async (name: string): Promise<Client> => admin.signIn(await admin.addMember(name));
    for (let number = 1; number <= count; number++) {
      const players = await Promise.all([join(`White ${number}`), join(`Black ${number}`)]);
      boards.push(new Board(admin, players, timed ? CLOCK : undefined, randomMoves(number)));
    }
    await Promise.all(boards.map((board) => board.newGame()));
    return boards;
  }

  get isOver(): boolean {
    return this.plies === this.moves.length;
  }

  /** Gives the milliseconds until the answer. What else the players have to do is done before it. */
  async move(): Promise<number> {
    if (this.isOver) await this.finish().then(() => this.newGame());
    if (this.clock && performance.now() - this.presentAt > PRESENCE_MS) await this.showPresence();
    const { id, version } = this.match;
    const sentAt = performance.now();
    for (const tell of this.onMove) tell({ match: id, version, sentAt });
    await this.act(this.onTurn, { type: 'move', move: this.moves[this.plies] });
    this.plies++;
    return performance.now() - sentAt;
  }

  async finish(): Promise<void> {
    await this.act(this.onTurn, { type: 'concede' });
    await this.readBoards();
  }

  private get onTurn(): Client {
    return this.players[this.plies % 2 === 0 ? 0 : 1];
  }

  private async newGame(): Promise<void> {
    const players = this.players.map(({ id }) => id);
    this.match = await this.admin.call<MatchVersion>('POST', 'matches', { kind: 'chess', players, clock: this.clock });
    await this.readBoards();
    for (const player of this.clock ? this.players : []) {
      await this.act(player, { type: 'ready' });
      await this.readBoards();
    }
    await Promise.all(this.onNewGame.map((tell) => tell()));
    this.plies = 0;
  }

  /** A page reads its match when it opens, and after each event that is not a move. */
  private async readBoards(): Promise<void> {
    await Promise.all(this.players.map((player) => player.get(`matches/${this.match.id}/board`)));
  }

  private async showPresence(): Promise<void> {
    this.presentAt = performance.now();
    await Promise.all(this.players.map((player) => player.call('POST', `matches/${this.match.id}/presence`)));
  }

  private async act(player: Client, action: Action): Promise<void> {
    const { id, version } = this.match;
    const body = { player: player.id, version, action, thinkMs: this.clock && 0 };
    const headers = { 'idempotency-key': randomUUID(), prefer: 'return=minimal' };
    this.match = await player.call<MatchVersion>('POST', `matches/${id}/actions`, body, headers);
  }
}
