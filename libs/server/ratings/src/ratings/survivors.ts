import { isMemberId } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { peopleRefusal, PersonEntity } from '@scorebook/server-people';
import { ResultAliasEntity } from './result-alias.entity';

export async function survivorOf(sql: Sql, id: string): Promise<string> {
  const alias = await sql.repository(ResultAliasEntity).findOneBy({ id });
  return alias?.member ?? id;
}

/** The member whom an id means after any merges. An erased member is not found. */
export async function memberBehind(sql: Sql, id: string): Promise<string> {
  const survivor = await survivorOf(sql, id);
  const known = isMemberId(survivor) && (await sql.repository(PersonEntity).existsBy({ id: survivor }));
  if (!known) throw peopleRefusal('member-not-found');
  return survivor;
}
