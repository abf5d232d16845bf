import { hash } from 'node:crypto';
import { isMemberId } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { monthOfTurn, playersIn, poolKey, poolOf, scoreIn } from '@scorebook/ratings';
import { Any } from 'typeorm';
import { RatedMonthEntity } from './rated-month.entity';
import type { ResultRow } from './result-rows';
import { TallyEntity } from './tally.entity';

/** 48 bits of the fields that a rating depends on. A change to others, as from a late score sheet, rates nothing again. */
function checksumOf({ id, turn, firstPlayer, secondPlayer, winner, length }: ResultRow): bigint {
  return BigInt(`0x${hash('sha256', [id, turn, firstPlayer, secondPlayer, winner, length].join(' ')).slice(0, 12)}`);
}

/** Gathers what added and removed results change in `tallies` and `rated_months`. */
export class ResultSums {
  private readonly tallies = new Map<string, TallyEntity>();
  private readonly months = new Map<string, RatedMonthEntity>();
  private readonly withRemovals = new Set<string>();

  add(row: ResultRow): void {
    this.count(row, 1);
  }

  remove(row: ResultRow): void {
    this.count(row, -1);
    for (const player of playersIn(row)) this.withRemovals.add(player);
  }

  async save(tx: Sql): Promise<void> {
    if (this.tallies.size === 0) return;
    // Raw: it joins the changes to the stored values.
    await tx.query(
      `WITH months AS (INSERT INTO rated_months AS m SELECT * FROM json_populate_recordset(NULL::rated_months, $2)
         ON CONFLICT (pool, month) DO UPDATE SET results = m.results + excluded.results, checksum = m.checksum # excluded.checksum)
       INSERT INTO tallies AS t SELECT * FROM json_populate_recordset(NULL::tallies, $1)
       ON CONFLICT (player, pool) DO UPDATE SET (won, drawn, lost, rated) =
         (t.won + excluded.won, t.drawn + excluded.drawn, t.lost + excluded.lost, t.rated + excluded.rated)`,
      [JSON.stringify([...this.tallies.values()]), JSON.stringify([...this.months.values()])],
    );
    if (this.withRemovals.size === 0) return;
    await tx
      .repository(TallyEntity)
      .delete({ player: Any([...this.withRemovals]), won: 0, drawn: 0, lost: 0, rated: 0 });
    await tx.repository(RatedMonthEntity).delete({ results: 0 });
  }

  private count(row: ResultRow, sign: number): void {
    this.countIn(row.pool, row, sign);
    if (row.rated && row.speed) this.countIn(poolKey({ ...poolOf(row.pool), speed: row.speed }), row, sign);
  }

  private countIn(pool: string, row: ResultRow, sign: number): void {
    for (const seat of SEATS) {
      const player = playersIn(row)[seat];
      if (!isMemberId(player)) continue;
      const tally = this.tallies.get(`${pool} ${player}`) ?? { player, pool, won: 0, drawn: 0, lost: 0, rated: 0 };
      const score = scoreIn(row, seat);
      // The club table adds up a player's rows, so that of a speed counts only the rated matches.
      if (pool === row.pool) tally[score === 1 ? 'won' : score === 0 ? 'lost' : 'drawn'] += sign;
      if (row.rated) tally.rated += sign;
      this.tallies.set(`${pool} ${player}`, tally);
    }
    if (!row.rated) return;
    const month = monthOfTurn(row.turn);
    const sum = this.months.get(`${pool} ${month}`) ?? { pool, month, results: 0, checksum: 0 };
    sum.results += sign;
    sum.checksum = Number(BigInt(sum.checksum) ^ checksumOf(row));
    this.months.set(`${pool} ${month}`, sum);
  }
}
