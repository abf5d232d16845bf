import type { Sql } from '@scorebook/event-store';

/** Their names and details, and what was said of who they are. */
export async function deletePeople(tx: Sql, ids: readonly string[]): Promise<void> {
  for (const table of ['people', 'member_details']) await tx.query(`DELETE FROM ${table} WHERE id = ANY($1)`, [ids]);
  await tx.query(`DELETE FROM identity_choices WHERE person = ANY($1) OR other = ANY($1)`, [ids]);
}
