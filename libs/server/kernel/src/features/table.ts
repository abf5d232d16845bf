import type { Sql } from '@scorebook/event-store';

/** Removes what a table holds about these people. */
export type Erase = (tx: Sql, people: readonly string[]) => Promise<unknown>;

export type PersonalData =
  /** Ids, results and the like. An id says nothing once its name is erased. */
  | 'none'
  /** Hashed or encrypted rows that cannot be found by person, and that a job's `tidy` removes. */
  | 'expires'
  | { readonly erase: Erase };

export interface TableDeclaration {
  readonly name: string;
  readonly personalData: PersonalData;
  /** Its rows let a member sign in, so they are also erased when the member's access is revoked. */
  readonly grantsAccess?: boolean;
  /** For what the log cannot rebuild and a restored club needs: all rows, or those that a query gives. */
  readonly backup?: true | { readonly query: string };
}

/** A table whose rows each belong to the person in `column`. */
export function personalTable(name: string, column: string): TableDeclaration {
  const erase: Erase = (tx, people) => tx.query(`DELETE FROM ${name} WHERE ${column} = ANY($1)`, [people]);
  return { name, personalData: { erase } };
}

/** A table whose rows each list the people whom they concern in `subjects`. */
export function tableWithSubjects(name: string): TableDeclaration {
  const erase: Erase = (tx, people) => tx.query(`DELETE FROM ${name} WHERE subjects && $1`, [people]);
  return { name, personalData: { erase } };
}

export async function eraseFrom(
  tables: readonly TableDeclaration[],
  tx: Sql,
  people: readonly string[],
): Promise<void> {
  for (const { personalData } of tables) if (typeof personalData === 'object') await personalData.erase(tx, people);
}
