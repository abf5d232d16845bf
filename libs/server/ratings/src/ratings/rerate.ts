import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database, Sql } from '@scorebook/event-store';
import { LAST_TURN, overallKey, poolOf, RatingList, type RatedResult } from '@scorebook/ratings';
import type { RatedMonthEntity } from './rated-month.entity';
import { RatingStartEntity } from './rating-start.entity';
import { systemIn } from './rating-systems';

/** Few enough that a live move never waits long, for the database or for this thread. */
const RESULTS_AT_ONCE = 1000;

type Month = Pick<RatedMonthEntity, 'month' | 'results' | 'checksum'>;

/** What a list is made from. */
interface Sources {
  /** Changes with the system and with any starting rating. */
  readonly rules: string;
  readonly months: readonly Month[];
}

export interface Rated extends Sources {
  readonly list: RatingList;
}

interface Page extends Rated {
  /** What `list` lacks of `months`. */
  readonly results: readonly RatedResult[];
  readonly isLast: boolean;
}

async function readSources(sql: Sql, pool: string): Promise<Sources> {
  // Raw: aggregates of three tables, for every request that shows a rating.
  const [sources] = await sql.query<Sources>(
    `SELECT concat((SELECT system FROM rating_systems WHERE kind = $2),
       (SELECT md5(string_agg(s::text, '' ORDER BY player)) FROM rating_starts s WHERE pool = $3)) AS rules,
     coalesce(json_agg(m ORDER BY month), '[]') AS months FROM rated_months m WHERE pool = $1`,
    [pool, poolOf(pool).kind, overallKey(poolOf(pool))],
  );
  if (!sources) throw new Error('An aggregate gave no row');
  return sources;
}

/** A starting rating holds for every speed. */
async function readEmptyList(sql: Sql, pool: string): Promise<RatingList> {
  const starts = await sql.repository(RatingStartEntity).findBy({ pool: overallKey(poolOf(pool)) });
  return new RatingList(
    await systemIn(sql, poolOf(pool).kind),
    new Map(starts.map(({ player, rating, provisional }) => [player, { rating, provisional }])),
  );
}

function readResults(sql: Sql, pool: string, from: string, until: string): Promise<RatedResult[]> {
  // Raw: making entities of a long history would take longer than rating it.
  return sql.query(
    `SELECT id, turn, first_player AS "firstPlayer", second_player AS "secondPlayer", winner, length FROM results
     WHERE rated AND pool = $1 AND turn >= $2 AND turn < $3 AND ($4::text IS NULL OR speed = $4) ORDER BY turn`,
    [overallKey(poolOf(pool)), from, until, poolOf(pool).speed ?? null],
  );
}

function countUnchanged(known: readonly Month[], stored: readonly Month[]): number {
  const changed = known.findIndex(
    ({ month, checksum }, index) => month !== stored[index]?.month || checksum !== stored[index].checksum,
  );
  return changed < 0 ? known.length : changed;
}

/** Takes the list back to the first month that has changed, and reads some whole months from there. */
async function readPage(sql: Sql, pool: string, earlier: Rated | undefined): Promise<Page> {
  const { rules, months } = await readSources(sql, pool);
  const known = earlier?.rules === rules ? earlier : { list: await readEmptyList(sql, pool), months: [] };
  const start = countUnchanged(known.months, months);
  let end = start;
  for (let size = 0; end < months.length && size < RESULTS_AT_ONCE; end++) size += months[end]?.results ?? 0;
  const [outdated, first, next] = [known.months[start], months[start], months[end]];
  return {
    rules,
    months: months.slice(0, end),
    list: outdated ? known.list.before(outdated.month) : known.list,
    results: first ? await readResults(sql, pool, first.month, next?.month ?? LAST_TURN) : [],
    isLast: !next,
  };
}

/**
 * Brings a pool's list up to date. Each page is read in one snapshot with the checksums of all months, so the list is
 * that of the last snapshot, whatever changed along the way.
 */
export async function rerate(database: Database, pool: string, earlier: Rated | undefined): Promise<Rated> {
  for (let rated = earlier; ;) {
    const { results, isLast, ...page } = await database.transaction((tx) => readPage(tx, pool, rated), 'snapshot');
    let { list } = page;
    for (let at = 0; at < results.length; at += RESULTS_AT_ONCE) {
      list = list.after(results.slice(at, at + RESULTS_AT_ONCE));
      await nextTurn();
    }
    rated = { ...page, list };
    if (isLast) return rated;
  }
}
