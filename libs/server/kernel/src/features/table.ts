import type { EntityClass, Sql } from '@scorebook/event-store';
import { Any, ArrayOverlap, type ObjectLiteral } from 'typeorm';

/** Removes what a table holds about these people. */
export type Erase = (tx: Sql, people: readonly string[]) => Promise<unknown>;

export type PersonalData =
  /** Ids, results and the like. An id says nothing once its name is erased. */
  | 'none'
  /** Hashed or encrypted rows that cannot be found by person, and that a job's `tidy` removes. */
  | 'expires'
  | { readonly erase: Erase };

/** A table is declared by its entity. Only those of the log and its checkpoints have none, and give their name. */
export type TableDeclaration = TableTraits & ({ readonly entity: EntityClass } | { readonly name: string });

export interface TableTraits {
  readonly personalData: PersonalData;
  /** Its rows let a member sign in, so they are also erased when the member's access is revoked. */
  readonly grantsAccess?: boolean;
  /** For what the log cannot rebuild and a restored club needs: all rows, or those that a query gives. */
  readonly backup?: true | { readonly query: string };
  /** For rows that change with no event, and are reason enough for a new backup. Takes an ISO time. */
  changedSince?(sql: Sql, at: string): Promise<boolean>;
}

/** A table whose rows each belong to the person in `property`. */
export function personalTable<Row extends ObjectLiteral>(
  entity: EntityClass<Row>,
  property: keyof Row,
): TableDeclaration {
  const erase: Erase = (tx, people) => tx.repository<ObjectLiteral>(entity).delete({ [property]: Any(people) });
  return { entity, personalData: { erase } };
}

/** A table whose rows each list the people whom they concern in `subjects`. */
export function tableWithSubjects(entity: EntityClass<{ subjects: readonly string[] }>): TableDeclaration {
  const erase: Erase = (tx, people) => tx.repository(entity).delete({ subjects: ArrayOverlap(people) });
  return { entity, personalData: { erase } };
}

export async function eraseFrom(tables: readonly TableTraits[], tx: Sql, people: readonly string[]): Promise<void> {
  for (const { personalData } of tables) if (typeof personalData === 'object') await personalData.erase(tx, people);
}
