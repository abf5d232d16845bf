import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Action, Created, Match, Tournament } from '@scorebook/contracts';
import { Caller } from './caller';
import { Spectator } from './spectator';

/** The first rounds of the main events, whose matches are too long to end before they are told to. */
export const LONG_MATCHES = 56;
const MAIN_EVENT_PLAYERS = 16;
const THINK_MS = 1500;
const SIDE_EVENT_MOVES = 4;
/** Every so many turns a player first tries what must be refused. */
const BLUNDER = 9;

const ENDS_EARLY = /concede|decline|resign|double|draw/;

/** Tournaments in play, each match with a spectator: long knockouts, and short ones beside it that keep finishing. */
export class Evening {
  readonly caller: Caller;
  readonly spectators: Spectator[] = [];
  readonly tournaments: string[] = [];
  /** Actions acknowledged in each of the long matches. */
  readonly progress = new Map<string, number>();
  sideEventsFinished = 0;
  members = 0;
  private readonly stopping = new AbortController();
  private readonly playing: Promise<void>[] = [];
  private readonly watching: Promise<void>[] = [];
  private failure: unknown;
  private closing = false;

  constructor(private readonly urls: readonly string[]) {
    setMaxListeners(0, this.stopping.signal);
    this.caller = new Caller(urls, this.stopping.signal);
  }

  async begin() {
    this.watch(null, await this.cursor());
    const clock = { type: 'delay', seconds: 3600, delay: 12 };
    for (let matches = 0; matches < LONG_MATCHES; matches += MAIN_EVENT_PLAYERS / 2) {
      const players = await this.newPlayers(MAIN_EVENT_PLAYERS);
      this.inBackground(this.knockout(players, { kind: 'backgammon', length: 25, clock }, Infinity));
    }
    this.inBackground(this.sideEvents());
  }

  /** Has every match conceded, and waits until each tournament has its winner. */
  async finish() {
    this.closing = true;
    for (const each of this.playing) await each;
    this.check();
  }

  async stop() {
    this.stopping.abort();
    await Promise.all([...this.playing, ...this.watching]);
  }

  /** Throws what has gone wrong for any player so far. */
  check() {
    if (this.failure) throw this.failure;
  }

  newPlayers(count: number) {
    const add = async () => (await this.caller.post<Created>('members', { name: `Player ${++this.members}` })).id;
    return Promise.all(Array.from({ length: count }, add));
  }

  /** Plays so many actions in a match of its own, and leaves it. */
  async friendly(game: object, actions: number) {
    let match = await this.caller.post<Match>('matches', { ...game, players: await this.newPlayers(2) });
    for (let taken = 0; taken < actions; taken++) match = await this.act(match, match.actions[0]!);
    return match;
  }

  async act({ id, toAct, players, version }: Match, action: Action) {
    const request = { player: toAct ?? players[0], version, action };
    const { status, body } = await this.caller.write<Match>(`matches/${id}/actions`, request);
    if (status >= 300) return this.caller.get<Match>(`matches/${id}`);
    if (this.progress.has(id)) this.progress.set(id, this.progress.get(id)! + 1);
    return body;
  }

  private async sideEvents() {
    const players = await this.newPlayers(4);
    for (; !this.closing; this.sideEventsFinished++)
      await this.knockout(players, { kind: this.sideEventsFinished % 2 ? 'draughts' : 'chess' }, SIDE_EVENT_MOVES);
  }

  private async knockout(players: string[], game: object, moves: number) {
    const name = `Cup ${players.length}`;
    const { id } = await this.caller.post<Created>('tournaments', { name, format: 'knockout', players, ...game });
    this.tournaments.push(id);
    let cursor = await this.cursor();
    await this.caller.post(`tournaments/${id}/rounds`);
    for (const begun = new Set<string>(); ; await this.pause(THINK_MS / 3)) {
      const next = await this.cursor();
      const { status, fixtures } = await this.caller.get<Tournament>(`tournaments/${id}`);
      if (status === 'finished') return;
      for (const { matchId } of fixtures.filter((fixture) => fixture.status === 'open')) {
        if (begun.has(matchId!)) continue;
        begun.add(matchId!);
        this.watch(`match:${matchId}`, cursor);
        this.inBackground(this.play(matchId!, moves));
      }
      cursor = next;
      while (moves === Infinity && !this.closing) await this.pause(THINK_MS / 3);
    }
  }

  private async play(id: string, moves: number) {
    let match = await this.caller.get<Match>(`matches/${id}`);
    if (moves === Infinity && !this.closing) this.progress.set(id, 0);
    for (let turn = 1; turn <= moves && !this.closing; turn++) {
      if (moves === Infinity) await this.pause(THINK_MS);
      if (turn % BLUNDER === 0) match = await this.act(match, { type: 'decline' });
      const action = match.actions.find(({ type }) => !ENDS_EARLY.test(type));
      match = await (action ? this.act(match, action) : this.caller.get<Match>(`matches/${id}`));
    }
    while (match.status === 'playing') match = await this.act(match, { type: 'concede' }).finally(() => this.pause(0));
  }

  private async cursor() {
    const { epoch, position } = await this.caller.get<{ epoch: string; position: number }>('health');
    return `${epoch}:${position}`;
  }

  private watch(stream: string | null, cursor: string) {
    const spectator = new Spectator(stream, cursor);
    this.spectators.push(spectator);
    this.watching.push(spectator.watch(this.urls, this.stopping.signal));
  }

  private pause(milliseconds: number) {
    return sleep(milliseconds, null, { signal: this.stopping.signal });
  }

  private inBackground(work: Promise<void>) {
    this.playing.push(work.catch((error: unknown) => void (this.failure ??= error)));
  }
}
