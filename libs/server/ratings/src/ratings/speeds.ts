import type { RatingPool } from '@scorebook/contracts';
import { speedOf, type Speed, type TimeControl } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { poolKey, poolOf } from '@scorebook/ratings';
import { speedRefusal } from '../refusals';
import { knownPool } from './known-pool';
import { SpeedsApartEntity } from './speeds-apart.entity';
import { StatedSpeedEntity } from './stated-speed.entity';

export async function kindsApart(sql: Sql): Promise<Set<string>> {
  return new Set((await sql.repository(SpeedsApartEntity).find({})).map(({ kind }) => kind));
}

/** Speeds are counted whatever the club has chosen, so that the choice is quick to make and to take back. */
export async function keptPools<Row extends { pool: string }>(sql: Sql, rows: readonly Row[]): Promise<Row[]> {
  const apart = await kindsApart(sql);
  return rows.filter(({ pool }) => !poolOf(pool).speed || apart.has(poolOf(pool).kind));
}

/** Refuses a list that does not exist, or that the club does not keep. */
export async function keptPool(sql: Sql, pool: RatingPool): Promise<string> {
  const known = poolOf(knownPool(pool));
  if (pool.speed && !(await kindsApart(sql)).has(pool.kind)) throw speedRefusal('speeds-not-apart');
  return poolKey({ ...known, speed: pool.speed });
}

interface Terms {
  readonly control: TimeControl | null | undefined;
  readonly length: number;
  readonly tournament: string | undefined;
}

/** Of a match that has no row yet. */
export async function speedUnder(sql: Sql, { control, length, tournament }: Terms): Promise<Speed | null> {
  if (control || !tournament) return speedOf(control, length);
  return (await sql.repository(StatedSpeedEntity).findOneBy({ tournament }))?.speed ?? null;
}
