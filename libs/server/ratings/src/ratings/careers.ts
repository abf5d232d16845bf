import { newCareer, type Career, type OutsideRating, type RatingSystemName } from '@scorebook/competition';
import { recordedGame, systemOf } from '@scorebook/domain';
import type { RawRow, Sql } from '@scorebook/event-store';
import { poolOf } from './pools';
import type { RatingStartEntity } from './rating-start.entity';
import type { RatingStepEntity } from './rating-step.entity';
import { RatingSystemEntity } from './rating-system.entity';

export async function systemIn(sql: Sql, kind: string): Promise<RatingSystemName> {
  const chosen = await sql.repository(RatingSystemEntity).findOneBy({ kind });
  return systemOf(recordedGame(kind), chosen?.system);
}

type Found = RawRow<RatingStartEntity & RatingStepEntity, 'rating' | 'provisional' | 'career'>;
/** The columns are null for a player who has no starting rating, or no earlier result. */
type CareerRow = { readonly player: string } & { readonly [Column in keyof Found]: Found[Column] | null };

export interface Careers {
  of(player: string): Career;
  startOf(player: string): OutsideRating | null;
}

/** These players' careers just before a turn. Each takes one index look-up, however long the history is. */
export async function careersBefore(
  sql: Sql,
  pool: string,
  players: readonly string[],
  turn: string,
): Promise<Careers> {
  const system = await systemIn(sql, poolOf(pool).kind);
  // Raw: a subquery for each player finds their latest step by the index.
  const rows = await sql.query<CareerRow>(
    `SELECT p.player, o.rating, o.provisional, (SELECT career FROM rating_steps s
       WHERE s.player = p.player AND s.pool = $1 AND s.turn < $3 ORDER BY s.turn DESC LIMIT 1) AS career
     FROM unnest($2::text[]) p (player) LEFT JOIN rating_starts o ON o.player = p.player AND o.pool = $1`,
    [pool, [...new Set(players)], turn],
  );
  const found = new Map(rows.map((row) => [row.player, row]));
  function startOf(player: string): OutsideRating | null {
    const { rating = null, provisional = null } = found.get(player) ?? {};
    return rating === null || provisional === null ? null : { rating, provisional };
  }
  return {
    startOf,
    of(player) {
      const career = found.get(player)?.career;
      return career ? (JSON.parse(career) as Career) : newCareer(system, startOf(player));
    },
  };
}
