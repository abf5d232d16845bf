import { Global, Injectable, Module } from '@nestjs/common';
import { Database } from '@scorebook/event-store';
import { MatchHistory } from '@scorebook/server-people';
import { MATCHES } from './matches.projection';

const AT_ONCE = 250;

@Injectable()
class ProjectedMatchHistory implements MatchHistory {
  readonly projection = MATCHES;

  constructor(private readonly database: Database) {}

  async opponentsOf(ids: readonly string[]): Promise<Map<string, string[]>> {
    const found = new Map<string, string[]>();
    for (let at = 0; at < ids.length; at += AT_ONCE) {
      // Raw: grouped in the database, since a club's members have many thousands of matches.
      const rows = await this.database.query<{ id: string; opponents: string[] }>(
        `SELECT id, array_agg(opponent) AS opponents FROM (
           SELECT first_player AS id, second_player AS opponent FROM matches WHERE first_player = ANY($1)
           UNION ALL SELECT second_player, first_player FROM matches WHERE second_player = ANY($1)) played GROUP BY id`,
        [ids.slice(at, at + AT_ONCE)],
      );
      for (const { id, opponents } of rows) found.set(id, opponents);
    }
    return found;
  }

  async compare(
    survivor: readonly string[],
    duplicate: readonly string[],
  ): Promise<{ haveMet: boolean; duplicateIsPlaying: boolean }> {
    // Raw: two aggregates in one pass.
    const [matches] = await this.database.query<{ met: boolean | null; playing: boolean | null }>(
      `SELECT bool_or(first_player = ANY($1) OR second_player = ANY($1)) AS met, bool_or(phase <> 'over') AS playing
       FROM matches WHERE first_player = ANY($2) OR second_player = ANY($2)`,
      [survivor, duplicate],
    );
    return { haveMet: matches?.met ?? false, duplicateIsPlaying: matches?.playing ?? false };
  }
}

/** Global, since the people feature declares the port and cannot import this library. */
@Global()
@Module({ providers: [{ provide: MatchHistory, useClass: ProjectedMatchHistory }], exports: [MatchHistory] })
export class MatchHistoryModule {}
