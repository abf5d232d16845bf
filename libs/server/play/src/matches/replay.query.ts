import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Frame, GameResult, Replay } from '@scorebook/contracts';
import { inPoints, replayOf, type Actor, type GameOverview, type ReplayFrame } from '@scorebook/domain';
import type { Finding, Game } from '@scorebook/games-core';
import type { Worded, Wording } from '@scorebook/messages';
import { playRefusal } from '../refusals';
import { MatchRecords } from './match-records';

export function shownResult({ scoreScale }: Game, result: GameOverview['result']): GameResult | null {
  return result && { ...result, points: result.points / scoreScale, repeated: result.repeated?.slice() };
}

function shownFrame(
  { facts, glyphs, clocksMs, variations, ...frame }: ReplayFrame,
  findings: readonly Worded<Finding>[],
): Frame {
  return {
    ...frame,
    findings: findings.filter(({ fact }) => fact !== undefined && facts.includes(fact)),
    glyphs: glyphs?.slice(),
    clocksMs: clocksMs && [...clocksMs],
    variations: variations?.map((line) => line.map((each) => shownFrame(each, []))),
  };
}

export class GetReplay extends Query<Replay> {
  constructor(
    readonly viewer: Actor | null,
    readonly id: string,
    readonly game: number,
    readonly wording: Wording,
  ) {
    super();
  }
}

@QueryHandler(GetReplay)
export class GetReplayHandler implements IQueryHandler<GetReplay> {
  constructor(private readonly records: MatchRecords) {}

  async execute({ viewer, id, game, wording }: GetReplay): Promise<Replay> {
    const { state, games, tags } = await this.records.readFor(viewer, id, 'screen');
    if (game > Math.max(games.length, 1)) throw playRefusal('game-not-found', { game, games: games.length });
    const replay = replayOf(state, games, game);
    const { findings: stored = [], unplayed = null } = games[game - 1] ?? {};
    const findings = stored.map((finding) => wording.word(finding));
    return {
      games: replay.games.map(({ result, score, ...overview }) => ({
        ...overview,
        result: shownResult(state.game, result),
        score: inPoints(state.game, score),
      })),
      game,
      frames: replay.frames.map((frame) => shownFrame(frame, findings)),
      findings,
      unplayed,
      tags,
    };
  }
}
