import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Replay } from '@scorebook/contracts';
import { replayOf } from '@scorebook/domain';
import { refusal } from '../platform/refusals';
import { MatchRecords } from './match-records';

export class GetReplay extends Query<Replay> {
  constructor(
    readonly id: string,
    readonly game: number,
  ) {
    super();
  }
}

@QueryHandler(GetReplay)
export class GetReplayHandler implements IQueryHandler<GetReplay> {
  constructor(private readonly records: MatchRecords) {}

  async execute({ id, game }: GetReplay): Promise<Replay> {
    const { state, games, notes } = await this.records.read(id);
    if (game > Math.max(games.length, 1)) throw refusal('game-not-found', { game, games: games.length });
    const replay = replayOf(state, games, game);
    const findings = notes?.games[game - 1]?.findings ?? [];
    return {
      games: replay.games.map((overview) => ({ ...overview, score: [...overview.score] })),
      game,
      frames: replay.frames.map(({ facts, ...frame }) => ({
        ...frame,
        findings: findings.filter(({ fact }) => fact !== undefined && facts.includes(fact)),
      })),
      findings: [...findings],
      tags: notes?.tags ?? {},
    };
  }
}
