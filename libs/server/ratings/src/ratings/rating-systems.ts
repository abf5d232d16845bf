import type { RatingSystemName } from '@scorebook/competition';
import { recordedGame, systemOf } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { RatingSystemEntity } from './rating-system.entity';

export async function systemIn(sql: Sql, kind: string): Promise<RatingSystemName> {
  const chosen = await sql.repository(RatingSystemEntity).findOneBy({ kind });
  return systemOf(recordedGame(kind), chosen?.system);
}
