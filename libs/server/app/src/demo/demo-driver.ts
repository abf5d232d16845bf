import { randomInt } from 'node:crypto';
import type { BackgammonView } from '@scorebook/backgammon';
import type { Action, Fixture, Match, NewMatch, NewTournament } from '@scorebook/contracts';
import { SYSTEM, type Actor, type Role } from '@scorebook/domain';
import { RefusalError, type Seat } from '@scorebook/games-core';
import { randomSeed, Wordings } from '@scorebook/server-kernel';
import { AddMember } from '@scorebook/server-people';
import { CreateMatch, GetMatch, TakeAction } from '@scorebook/server-play';
import { ImportFile } from '@scorebook/server-records';
import { EnterResult, GetTournament, PublishRound, SetUpTournament } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { chooseBackgammonAction } from './backgammon-player';

function chooseAction({ kind, phase, view, actions }: Match, seat: Seat): Action {
  if (phase !== 'play') return { type: 'ready', seed: randomSeed().slice(0, 32) };
  const thought = kind === 'backgammon' ? chooseBackgammonAction(view as BackgammonView, seat, actions) : undefined;
  const plain = actions.filter(({ type }) => type === 'move' || type === 'roll');
  return thought ?? plain[randomInt(Math.max(plain.length, 1))] ?? { type: 'concede' };
}

/** Gives the demo's commands, the same ones that the routes give. */
export class DemoDriver {
  constructor(private readonly club: Club) {}

  async addMember(name: string, role: Role = 'player'): Promise<Actor> {
    return { ...(await this.club.commands.execute(new AddMember({ actor: SYSTEM }, { name, role }))), role };
  }

  async arrange(actor: Actor, request: NewMatch): Promise<string> {
    return (await this.club.commands.execute(new CreateMatch({ actor }, request))).id;
  }

  /** Plays to the end, or for so many actions. */
  async play(id: string, limit = Infinity): Promise<void> {
    let match = await this.club.queries.execute(new GetMatch(id));
    for (let taken = 0; match.toAct !== null && taken < limit; taken++) {
      match = await this.act(match, chooseAction(match, match.toAct === match.players[0] ? 0 : 1));
    }
  }

  async playMoves(id: string, moves: string): Promise<void> {
    for (const move of moves.split(' ')) await this.playMove(id, move);
  }

  /** A slow computer that stalls looks like an outage, which pauses the clock until both players are back. */
  private async playMove(id: string, move: string): Promise<void> {
    let match = await this.club.queries.execute(new GetMatch(id));
    while (match.actions.some(({ type }) => type === 'ready')) match = await this.act(match, { type: 'ready' });
    await this.act(match, { type: 'move', move }).catch((error: unknown) =>
      error instanceof RefusalError && error.refusal.code === 'clock-paused'
        ? this.playMove(id, move)
        : Promise.reject(error),
    );
  }

  async importFile(actor: Actor, filename: string, text: string): Promise<void> {
    await this.club.commands.execute(
      new ImportFile(
        { actor },
        { bytes: Buffer.from(text), options: { filename }, choices: {}, wording: this.club.app.get(Wordings).in('en') },
      ),
    );
  }

  private async act({ id, toAct, version }: Match, action: Action): Promise<Match> {
    const player = toAct ?? '';
    const after = await this.club.commands.execute(
      new TakeAction({ actor: { id: player, role: 'player' } }, id, { player, version, action }),
    );
    return this.club.queries.execute(new GetMatch(id, null, after.version));
  }

  async startTournament(actor: Actor, request: NewTournament): Promise<string> {
    const { id } = await this.club.commands.execute(new SetUpTournament({ actor }, request));
    await this.publish(actor, id);
    return id;
  }

  publish(actor: Actor, id: string): Promise<void> {
    return this.club.commands.execute(new PublishRound({ actor }, id, {}));
  }

  async openFixtures(id: string, round?: number): Promise<Fixture[]> {
    const { fixtures } = await this.club.queries.execute(new GetTournament(id));
    return fixtures.filter((fixture) => fixture.status === 'open' && fixture.round === (round ?? fixture.round));
  }

  /** Reports the open games of a chess or draughts event but the last few, with a draw on every fourth board. */
  async reportRound(actor: Actor, id: string, leaving = 0): Promise<void> {
    const fixtures = await this.openFixtures(id);
    for (const { id: fixture, round, board, players } of fixtures.slice(0, fixtures.length - leaving)) {
      const winner = (round + board) % 4 === 0 ? null : players[(round * board) % 3 === 0 ? 1 : 0];
      await this.club.commands.execute(new EnterResult({ actor }, { id, fixture }, { winner }));
    }
  }

  async correct(actor: Actor, id: string, fixture: string, reason: string): Promise<void> {
    const { fixtures } = await this.club.queries.execute(new GetTournament(id));
    const { players = [], winner: wrong } = fixtures.find((each) => each.id === fixture) ?? {};
    await this.club.commands.execute(
      new EnterResult(
        { actor },
        { id, fixture },
        { winner: players.find((player) => player !== wrong) ?? null, reason },
      ),
    );
  }

  /** A result from the table, with an upset on every third board. */
  async report(actor: Actor, id: string, { id: fixture, board, players, length }: Fixture): Promise<void> {
    const upset = board % 3 === 0;
    const loserScore = (board * 2) % length;
    const score: [number, number] = upset ? [loserScore, length] : [length, loserScore];
    await this.club.commands.execute(
      new EnterResult({ actor }, { id, fixture }, { winner: players[upset ? 1 : 0], score }),
    );
  }
}
