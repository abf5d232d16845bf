import { Injectable } from '@nestjs/common';
import { tieOf, type PlayOrder } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { MatchDescription } from '@scorebook/records';
import { Views } from '@scorebook/server-kernel';
import { MemberEntity, MEMBERS } from '@scorebook/server-people';
import { Any } from 'typeorm';

type Placed = Pick<MatchDescription, 'players' | 'playedOn' | 'round' | 'time' | 'result'>;

const LAST_ROUND = 9999;

function secondOf(time: string | null): number {
  const [hours = 0, minutes = 0, seconds = 0] = time?.split(':').map(Number) ?? [];
  return (hours * 60 + minutes) * 60 + seconds;
}

/** Orders games within a date, so that ratings do not depend on which of them was imported or entered first. */
@Injectable()
export class PlayOrders {
  constructor(
    private readonly database: Database,
    private readonly views: Views,
  ) {}

  /** `games` are in their file's order. `fromFile` is false for results that were typed in. */
  async of(games: readonly Placed[], fromFile = true): Promise<PlayOrder[]> {
    await this.views.afterWrite(MEMBERS);
    const ids = [...new Set(games.flatMap(({ players }) => players))];
    const rows = await this.database.repository(MemberEntity).findBy({ id: Any(ids) });
    const joined = new Map(rows.map(({ id, position }) => [id, position]));
    const played = new Map<string, number>();
    return games.map(({ players, playedOn, result, ...game }) => {
      const [round, second] = [
        Math.min(Number(/^\d+/.exec(game.round ?? '')?.[0] ?? 0), LAST_ROUND),
        secondOf(game.time),
      ];
      const keys = players.map((player) => `${playedOn} ${round} ${second} ${player}`);
      const depth = Math.max(...keys.map((key) => played.get(key) ?? 0));
      for (const key of keys) played.set(key, depth + 1);
      const tie = tieOf([joined.get(players[0]) ?? 0, joined.get(players[1]) ?? 0], result?.winner ?? null);
      return { round, second, depth: fromFile ? depth : null, tie };
    });
  }
}
