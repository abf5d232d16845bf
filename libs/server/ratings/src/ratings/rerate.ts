import { rateGame, type Career, type RatingChange } from '@scorebook/competition';
import type { RawRow, Sql } from '@scorebook/event-store';
import type { BySeat } from '@scorebook/games-core';
import { careersBefore } from './careers';
import { dayOfTurn } from './pools';
import type { RatingBacklogEntity } from './rating-backlog.entity';
import type { RatingStepEntity } from './rating-step.entity';
import { scoreIn, type ResultRow } from './result-rows';

/** Results in one transaction. Few enough that a live move never waits long, even on the embedded database. */
const RESULTS_AT_ONCE = 100;

export function rateResult(
  row: Pick<ResultRow, 'turn' | 'length' | 'winner'>,
  [first, second]: BySeat<Career>,
): BySeat<RatingChange> {
  const game = { day: dayOfTurn(row.turn), length: row.length };
  return [
    rateGame(first, second, { ...game, score: scoreIn(row, 0) }),
    rateGame(second, first, { ...game, score: scoreIn(row, 1) }),
  ];
}

/** Notes that a pool's ratings are out of date from a turn on. */
export async function rerateFrom(tx: Sql, marks: readonly RatingBacklogEntity[]): Promise<void> {
  if (marks.length === 0) return;
  // Raw: each pool keeps the earliest of its stored and new turns.
  await tx.query(
    `INSERT INTO rating_backlog AS b SELECT pool, min(turn) FROM json_populate_recordset(NULL::rating_backlog, $1) GROUP BY pool
     ON CONFLICT (pool) DO UPDATE SET turn = least(b.turn, excluded.turn)`,
    [JSON.stringify(marks.map(({ pool, turn }) => ({ pool, turn })))],
  );
}

/**
 * Rates the next results of the backlog, and says whether any may be left. Its statements are raw, since it runs after
 * every batch of the log, and thousands of times to rate a long history again.
 */
export async function rerateSome(tx: Sql): Promise<boolean> {
  const [due, ...others] = await tx.query<RawRow<RatingBacklogEntity>>(
    `SELECT pool, turn FROM rating_backlog ORDER BY turn DESC`,
  );
  if (!due) return false;
  const { pool } = due;
  const rows = await tx.query<RawRow<ResultRow, 'turn' | 'firstPlayer' | 'secondPlayer' | 'winner' | 'length'>>(
    `SELECT turn, first_player, second_player, winner, length FROM results WHERE rated AND pool = $1 AND turn >= $2 ORDER BY turn LIMIT $3`,
    [pool, due.turn, RESULTS_AT_ONCE + 1],
  );
  const [next] = rows.splice(RESULTS_AT_ONCE);
  const players = rows.flatMap((row) => [row.first_player, row.second_player]);
  const earlier = await careersBefore(tx, pool, players, due.turn);
  const latest = new Map<string, Career>();
  const careerOf = (player: string): Career => latest.get(player) ?? earlier.of(player);
  const steps: RawRow<RatingStepEntity>[] = rows.flatMap((row) =>
    rateResult(row, [careerOf(row.first_player), careerOf(row.second_player)]).map(({ career }, seat) => {
      const player = seat === 0 ? row.first_player : row.second_player;
      latest.set(player, career);
      return { player, pool, turn: row.turn, career: JSON.stringify(career) };
    }),
  );
  await tx.query(
    `INSERT INTO rating_steps AS s SELECT * FROM json_populate_recordset(NULL::rating_steps, $1)
     ON CONFLICT (player, pool, turn) DO UPDATE SET career = excluded.career WHERE s.career <> excluded.career`,
    [JSON.stringify(steps)],
  );
  if (next) await tx.query(`UPDATE rating_backlog SET turn = $2 WHERE pool = $1`, [pool, next.turn]);
  else await tx.query(`DELETE FROM rating_backlog WHERE pool = $1`, [pool]);
  return next !== undefined || others.length > 0;
}
