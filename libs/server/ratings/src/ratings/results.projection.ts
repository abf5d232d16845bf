import {
  belongsTo,
  idOf,
  match,
  ratingRules,
  SPEED_RULES_ID,
  speedRules,
  streamOf,
  type DomainEvent,
  type RatingRulesEvent,
  type SpeedEvent,
} from '@scorebook/domain';
import type { EventStore, Projection, Sql, StoredEvent } from '@scorebook/event-store';
import { playersIn, poolKey, withStatedSpeed, withSurvivors } from '@scorebook/ratings';
import { Any } from 'typeorm';
import { RatingStartEntity } from './rating-start.entity';
import { RatingSystemEntity } from './rating-system.entity';
import { ResultAliasEntity } from './result-alias.entity';
import { playedBy, resultRowsOf, type ResultRow } from './result-rows';
import { ResultSums } from './result-sums';
import { ResultEntity } from './result.entity';
import { SpeedsApartEntity } from './speeds-apart.entity';
import { StatedSpeedEntity } from './stated-speed.entity';

export const RESULTS = 'results';

const SPEED_STREAM = streamOf(speedRules, SPEED_RULES_ID);

/** Events that never change a result. With the moves, they are nearly all of the log. */
const ROUTINE = /^match\.(created|player-|clock-|dice-|rematch-)/;

function mayChangeResult({ stream, type }: StoredEvent): boolean {
  return belongsTo(match, stream) && type.startsWith('match.') && !ROUTINE.test(type);
}

async function replaceResults(
  tx: Sql,
  sums: ResultSums,
  removed: readonly ResultRow[],
  added: readonly ResultRow[],
): Promise<void> {
  if (removed.length > 0) await tx.repository(ResultEntity).delete({ id: Any(removed.map(({ id }) => id)) });
  await tx.repository(ResultEntity).insertMany(added);
  for (const row of removed) sums.remove(row);
  for (const row of added) sums.add(row);
}

async function withStatedSpeeds(tx: Sql, rows: readonly ResultRow[]): Promise<readonly ResultRow[]> {
  const untimed = new Set(rows.flatMap(({ timed, tournament }) => (timed ? [] : (tournament ?? []))));
  if (untimed.size === 0) return rows;
  const stated = await tx.repository(StatedSpeedEntity).findBy({ tournament: Any([...untimed]) });
  const speeds = new Map(stated.map(({ tournament, speed }) => [tournament, speed]));
  return rows.map((row) => withStatedSpeed(row, speeds));
}

async function updateResults(
  store: EventStore,
  events: readonly StoredEvent[],
  tx: Sql,
  sums: ResultSums,
): Promise<void> {
  const changed = new Set(events.filter(mayChangeResult).map(({ stream }) => stream));
  if (changed.size === 0) return;
  // A stream that begins in the batch is there whole, and has no row yet.
  const begun = new Map<string, StoredEvent[]>();
  for (const event of events) {
    if (event.version === 1 && changed.has(event.stream)) begun.set(event.stream, []);
    begun.get(event.stream)?.push(event);
  }
  const older = [...changed].filter((stream) => !begun.has(stream));
  const read = await store.readStreams(older, events.at(-1)?.position ?? 0, tx);
  const rows = await withStatedSpeeds(tx, [...begun.values(), ...read.values()].flatMap(resultRowsOf));
  const aliases = await tx.repository(ResultAliasEntity).findBy({ id: Any([...new Set(rows.flatMap(playersIn))]) });
  const survivors = new Map(aliases.map(({ id, member }) => [id, member]));
  await replaceResults(
    tx,
    sums,
    older.length > 0 ? await tx.repository(ResultEntity).findBy({ id: Any(older.map(idOf)) }) : [],
    rows.flatMap((row) => withSurvivors(row, (id) => survivors.get(id) ?? id)),
  );
}

/** The survivor keeps their own starting rating, and takes the duplicate's where they had none. */
async function merge(tx: Sql, sums: ResultSums, duplicate: string, survivor: string): Promise<void> {
  await tx.repository(ResultAliasEntity).update({ member: duplicate }, { member: survivor });
  await tx.repository(ResultAliasEntity).insert({ id: duplicate, member: survivor });
  const rows = await tx.repository(ResultEntity).findBy(playedBy(duplicate));
  await replaceResults(
    tx,
    sums,
    rows,
    rows.flatMap((row) => withSurvivors(row, (id) => (id === duplicate ? survivor : id))),
  );
  // Raw: one statement moves the rows.
  await tx.query(
    `WITH moved AS (DELETE FROM rating_starts WHERE player = $1 RETURNING *)
     INSERT INTO rating_starts SELECT $2, pool, rating, provisional FROM moved ON CONFLICT DO NOTHING`,
    [duplicate, survivor],
  );
}

async function changeRules(tx: Sql, { type, data }: RatingRulesEvent): Promise<void> {
  if (type === 'ratings.system-chosen') {
    await tx.repository(RatingSystemEntity).upsert({ kind: data.kind, system: data.system }, ['kind']);
    return;
  }
  const { player, start } = data;
  const pool = poolKey(data);
  const starts = tx.repository(RatingStartEntity);
  await starts.delete({ player, pool });
  if (start) await starts.insert({ player, pool, rating: start.rating, provisional: start.provisional });
}

async function changeSpeeds(tx: Sql, sums: ResultSums, { type, data }: SpeedEvent): Promise<void> {
  if (type === 'ratings.speeds-chosen') {
    await tx.repository(SpeedsApartEntity).delete({ kind: data.kind });
    if (data.apart) await tx.repository(SpeedsApartEntity).insert({ kind: data.kind });
    return;
  }
  const { tournament, speed } = data;
  await tx.repository(StatedSpeedEntity).delete({ tournament });
  if (speed) await tx.repository(StatedSpeedEntity).insert({ tournament, speed });
  const rows = await tx.repository(ResultEntity).findBy({ tournament, timed: false });
  await replaceResults(
    tx,
    sums,
    rows,
    rows.map((row) => ({ ...row, speed })),
  );
}

/** Stores all that ratings are worked out from. */
export function resultsProjection(store: EventStore): Projection {
  async function project(events: readonly StoredEvent[], tx: Sql, sums: ResultSums): Promise<void> {
    for (const event of events) {
      if (event.type === 'member.absorbed')
        await merge(tx, sums, (event.data as { duplicate: string }).duplicate, idOf(event.stream));
      else if (event.stream === SPEED_STREAM) await changeSpeeds(tx, sums, event as DomainEvent as SpeedEvent);
      else if (belongsTo(ratingRules, event.stream)) await changeRules(tx, event as DomainEvent as RatingRulesEvent);
    }
    await updateResults(store, events, tx, sums);
  }

  return {
    name: RESULTS,
    version: 3,
    tables: [
      'results',
      'result_aliases',
      'tallies',
      'rating_systems',
      'rating_starts',
      'rated_months',
      'speeds_apart',
      'stated_speeds',
    ],
    async apply(events, tx) {
      const sums = new ResultSums();
      await project(events, tx, sums);
      await sums.save(tx);
    },
    // Each update of a row within one transaction is slower than the last, so the sums are written once.
    forRebuild() {
      const sums = new ResultSums();
      return { apply: (events, tx) => project(events, tx, sums), finish: (tx) => sums.save(tx) };
    },
  };
}
