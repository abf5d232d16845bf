import type { Sql } from '@scorebook/event-store';
import { eraseFrom, personalTable, type TableDeclaration } from '@scorebook/server-kernel';
import { Any } from 'typeorm';
import { IdentityChoiceEntity } from '../entities/identity-choice.entity';
import { MemberDetailsEntity } from '../entities/member-details.entity';
import { PersonEntity } from '../entities/person.entity';

/** People's names and details, and what officials have said about who is who. */
export const PERSON_TABLES: readonly TableDeclaration[] = [
  { ...personalTable(PersonEntity, 'id'), backup: true },
  { ...personalTable(MemberDetailsEntity, 'id'), backup: true },
  {
    entity: IdentityChoiceEntity,
    personalData: {
      erase: (tx, people) =>
        tx.repository(IdentityChoiceEntity).delete([{ person: Any(people) }, { other: Any(people) }]),
    },
    backup: true,
  },
];

/** For guests whom nothing refers to any more. An erasure goes through every feature's tables instead. */
export function deletePeople(tx: Sql, ids: readonly string[]): Promise<void> {
  return eraseFrom(PERSON_TABLES, tx, ids);
}
