import { hash } from 'node:crypto';
import { isMemberId } from '@scorebook/domain';
import type { RawRow, Sql } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { Any } from 'typeorm';
import { monthOfTurn } from './pools';
import { RatedMonthEntity } from './rated-month.entity';
import { playersIn, scoreIn, type ResultRow } from './result-rows';
import { ResultEntity } from './result.entity';
import { TallyEntity } from './tally.entity';

async function tally(tx: Sql, removed: readonly ResultRow[], added: readonly ResultRow[]): Promise<void> {
  const counts = (rows: readonly ResultRow[], sign: number): RawRow<TallyEntity>[] =>
    rows.flatMap((row) =>
      SEATS.filter((seat) => isMemberId(playersIn(row)[seat])).map((seat) => {
        const count = (score: number): number => (scoreIn(row, seat) === score ? sign : 0);
        return {
          player: playersIn(row)[seat],
          pool: row.pool,
          won: count(1),
          drawn: count(0.5),
          lost: count(0),
          rated: row.rated ? sign : 0,
        };
      }),
    );
  // Raw: it sums the changes and adds them to the stored counts.
  await tx.query(
    `INSERT INTO tallies AS t SELECT player, pool, sum(won), sum(drawn), sum(lost), sum(rated)
     FROM json_populate_recordset(NULL::tallies, $1) GROUP BY player, pool
     ON CONFLICT (player, pool) DO UPDATE SET (won, drawn, lost, rated) =
       (t.won + excluded.won, t.drawn + excluded.drawn, t.lost + excluded.lost, t.rated + excluded.rated)`,
    [JSON.stringify([...counts(removed, -1), ...counts(added, 1)])],
  );
  if (removed.length > 0)
    await tx.repository(TallyEntity).delete({ player: Any(removed.flatMap(playersIn)), won: 0, drawn: 0, lost: 0 });
}

/** 48 bits of the fields that a rating depends on. A change to others, as from a late score sheet, rates nothing again. */
function checksumOf({ id, turn, firstPlayer, secondPlayer, winner, length }: ResultRow): bigint {
  return BigInt(`0x${hash('sha256', [id, turn, firstPlayer, secondPlayer, winner, length].join(' ')).slice(0, 12)}`);
}

async function sumUpMonths(tx: Sql, removed: readonly ResultRow[], added: readonly ResultRow[]): Promise<void> {
  const changes = new Map<string, RatedMonthEntity>();
  function note(row: ResultRow, sign: number): void {
    if (!row.rated) return;
    const [pool, month] = [row.pool, monthOfTurn(row.turn)];
    const key = `${pool} ${month}`;
    const { results = 0, checksum = 0 } = changes.get(key) ?? {};
    changes.set(key, { pool, month, results: results + sign, checksum: Number(BigInt(checksum) ^ checksumOf(row)) });
  }
  for (const row of removed) note(row, -1);
  for (const row of added) note(row, 1);
  if (changes.size === 0) return;
  // Raw: it joins the changes to the stored values.
  await tx.query(
    `INSERT INTO rated_months AS m SELECT * FROM json_populate_recordset(NULL::rated_months, $1)
     ON CONFLICT (pool, month) DO UPDATE SET results = m.results + excluded.results, checksum = m.checksum # excluded.checksum`,
    [JSON.stringify([...changes.values()])],
  );
  if (removed.length > 0) await tx.repository(RatedMonthEntity).delete({ results: 0 });
}

/** Swaps rows of `results`, and keeps the tallies and the months' checksums in step. */
export async function replaceResults(
  tx: Sql,
  removed: readonly ResultRow[],
  added: readonly ResultRow[],
): Promise<void> {
  if (removed.length + added.length === 0) return;
  if (removed.length > 0) await tx.repository(ResultEntity).delete({ id: Any(removed.map(({ id }) => id)) });
  await tx.repository(ResultEntity).insertMany(added);
  await tally(tx, removed, added);
  await sumUpMonths(tx, removed, added);
}
