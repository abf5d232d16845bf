import type { Sql } from '@scorebook/event-store';
import { eraseFrom, personalTable, type TableDeclaration } from '@scorebook/server-kernel';

/** People's names and details, and what officials have said about who is who. */
export const PERSON_TABLES: readonly TableDeclaration[] = [
  { ...personalTable('people', 'id'), backup: true },
  { ...personalTable('member_details', 'id'), backup: true },
  {
    name: 'identity_choices',
    personalData: {
      erase: (tx, people) =>
        tx.query(`DELETE FROM identity_choices WHERE person = ANY($1) OR other = ANY($1)`, [people]),
    },
    backup: true,
  },
];

/** For guests whom nothing refers to any more. An erasure goes through every feature's tables instead. */
export function deletePeople(tx: Sql, ids: readonly string[]): Promise<void> {
  return eraseFrom(PERSON_TABLES, tx, ids);
}
