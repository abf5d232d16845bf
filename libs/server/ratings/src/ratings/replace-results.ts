import { isMemberId } from '@scorebook/domain';
import type { RawRow, Sql } from '@scorebook/event-store';
import { SEATS } from '@scorebook/games-core';
import { Any } from 'typeorm';
import type { RatingStepEntity } from './rating-step.entity';
import { rerateFrom } from './rerate';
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

/** The fields that a rating depends on. A change to others, as from a late score sheet, causes no rating again. */
function ratedPart({ pool, turn, firstPlayer, secondPlayer, winner, length }: ResultRow): string {
  return [pool, turn, firstPlayer, secondPlayer, winner, length].join(' ');
}

function ratedOnlyIn(rows: readonly ResultRow[], others: readonly ResultRow[]): ResultRow[] {
  const known = new Set(others.filter(({ rated }) => rated).map(ratedPart));
  return rows.filter((row) => row.rated && !known.has(ratedPart(row)));
}

/** Swaps rows of `results`, keeps the tallies in step, and notes from where the ratings are out of date. */
export async function replaceResults(
  tx: Sql,
  removed: readonly ResultRow[],
  added: readonly ResultRow[],
): Promise<void> {
  if (removed.length + added.length === 0) return;
  if (removed.length > 0) await tx.repository(ResultEntity).delete({ id: Any(removed.map(({ id }) => id)) });
  await tx.repository(ResultEntity).insertMany(added);
  await tally(tx, removed, added);

  const gone = ratedOnlyIn(removed, added);
  const steps: RawRow<RatingStepEntity, 'player' | 'pool' | 'turn'>[] = gone.flatMap((row) =>
    playersIn(row).map((player) => ({ player, pool: row.pool, turn: row.turn })),
  );
  // Raw: an undone import deletes thousands of rows by a key of three columns.
  if (steps.length > 0)
    await tx.query(
      `DELETE FROM rating_steps s USING json_populate_recordset(NULL::rating_steps, $1) gone
       WHERE (s.player, s.pool, s.turn) = (gone.player, gone.pool, gone.turn)`,
      [JSON.stringify(steps)],
    );
  await rerateFrom(tx, [...gone, ...ratedOnlyIn(added, removed)]);
}
