import { isMemberId } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { peopleRefusal } from '@scorebook/server-people';

export async function survivorOf(sql: Sql, id: string): Promise<string> {
  const [alias] = await sql.query<{ member: string }>(`SELECT member FROM result_aliases WHERE id = $1`, [id]);
  return alias?.member ?? id;
}

/** The member that an id stands for now. An erased member is as unknown as one who never was. */
export async function memberBehind(sql: Sql, id: string): Promise<string> {
  const survivor = await survivorOf(sql, id);
  const known = isMemberId(survivor) && (await sql.query(`SELECT FROM people WHERE id = $1`, [survivor])).length > 0;
  if (!known) throw peopleRefusal('member-not-found');
  return survivor;
}
