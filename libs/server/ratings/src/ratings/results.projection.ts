import { belongsTo, idOf, match, ratingRules, type DomainEvent, type RatingRulesEvent } from '@scorebook/domain';
import type { EventStore, Projection, Sql, StoredEvent } from '@scorebook/event-store';
import { FIRST_TURN, poolKey } from './pools';
import { replaceResults } from './replace-results';
import { rerateFrom, rerateSome } from './rerate';
import { playersIn, resultRowsOf, withSurvivors, type ResultRow } from './result-rows';

export const RESULTS = 'results';

/** With the games' own facts, these are nearly all of the log, and none of them changes a result. */
const ROUTINE = /^match\.(created|player-|clock-|dice-|rematch-)/;

function mayChangeResult({ stream, type }: StoredEvent): boolean {
  return belongsTo(match, stream) && type.startsWith('match.') && !ROUTINE.test(type);
}

async function updateResults(store: EventStore, events: readonly StoredEvent[], tx: Sql): Promise<void> {
  const streams = [...new Set(events.filter(mayChangeResult).map(({ stream }) => stream))];
  if (streams.length === 0) return;
  const rows = [...(await store.readStreams(streams, events.at(-1)?.position ?? 0, tx)).values()].flatMap(resultRowsOf);
  const aliases = await tx.query<{ id: string; member: string }>(`SELECT * FROM result_aliases WHERE id = ANY($1)`, [
    rows.flatMap(playersIn),
  ]);
  const survivors = new Map(aliases.map(({ id, member }) => [id, member]));
  await replaceResults(
    tx,
    await tx.query<ResultRow>(`SELECT * FROM results WHERE id = ANY($1)`, [streams.map(idOf)]),
    rows.flatMap((row) => withSurvivors(row, (id) => survivors.get(id) ?? id)),
  );
}

async function rerateCareer(tx: Sql, player: string, pools: readonly string[]): Promise<void> {
  const firsts = await tx.query<{ pool: string; turn: string }>(
    `SELECT pool, min(turn) AS turn FROM results WHERE rated AND $1 IN (first_player, second_player) AND pool = ANY($2) GROUP BY pool`,
    [player, pools],
  );
  await rerateFrom(tx, firsts);
}

/** The survivor keeps their own starting rating, and takes the duplicate's where they had none. */
async function merge(tx: Sql, duplicate: string, survivor: string): Promise<void> {
  await tx.query(`UPDATE result_aliases SET member = $2 WHERE member = $1`, [duplicate, survivor]);
  await tx.query(`INSERT INTO result_aliases VALUES ($1, $2)`, [duplicate, survivor]);
  const rows = await tx.query<ResultRow>(`SELECT * FROM results WHERE $1 IN (first_player, second_player)`, [
    duplicate,
  ]);
  await replaceResults(
    tx,
    rows,
    rows.flatMap((row) => withSurvivors(row, (id) => (id === duplicate ? survivor : id))),
  );
  const inherited = await tx.query<{ pool: string }>(
    `WITH moved AS (DELETE FROM rating_starts WHERE player = $1 RETURNING *)
     INSERT INTO rating_starts SELECT $2, pool, rating, provisional FROM moved ON CONFLICT DO NOTHING RETURNING pool`,
    [duplicate, survivor],
  );
  await rerateCareer(
    tx,
    survivor,
    inherited.map(({ pool }) => pool),
  );
}

async function changeRules(tx: Sql, { type, data }: RatingRulesEvent): Promise<void> {
  if (type === 'ratings.system-chosen') {
    await tx.query(`INSERT INTO rating_systems VALUES ($1, $2) ON CONFLICT (kind) DO UPDATE SET system = $2`, [
      data.kind,
      data.system,
    ]);
    const pools = await tx.query<{ pool: string }>(`SELECT DISTINCT pool FROM tallies WHERE starts_with(pool, $1)`, [
      `${data.kind}/`,
    ]);
    return rerateFrom(
      tx,
      pools.map(({ pool }) => ({ pool, turn: FIRST_TURN })),
    );
  }
  const { player, start } = data;
  const pool = poolKey(data);
  await tx.query(`DELETE FROM rating_starts WHERE player = $1 AND pool = $2`, [player, pool]);
  if (start)
    await tx.query(`INSERT INTO rating_starts VALUES ($1, $2, $3, $4)`, [
      player,
      pool,
      start.rating,
      start.provisional,
    ]);
  await rerateCareer(tx, player, [pool]);
}

/** Results count at once. Rating them is put off, since one old result can change every rating after it. */
export function resultsProjection(store: EventStore): Projection {
  return {
    name: RESULTS,
    version: 1,
    tables: [
      'results',
      'result_aliases',
      'tallies',
      'rating_systems',
      'rating_starts',
      'rating_steps',
      'rating_backlog',
    ],
    async apply(events, tx) {
      for (const event of events) {
        if (event.type === 'member.absorbed')
          await merge(tx, (event.data as { duplicate: string }).duplicate, idOf(event.stream));
        else if (belongsTo(ratingRules, event.stream)) await changeRules(tx, event as DomainEvent as RatingRulesEvent);
      }
      await updateResults(store, events, tx);
    },
    settle: rerateSome,
  };
}
