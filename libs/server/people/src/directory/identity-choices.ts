import { createHash } from 'node:crypto';
import { idKeyOf, nameKey, type Described } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';
import { IdentityChoiceEntity } from '../entities/identity-choice.entity';

/** That a file's spelling means the person, or that the other is someone else. */
export type IdentityChoice = { readonly person: string } & ({ readonly spelling: string } | { readonly other: string });

/** What a choice is remembered under: the id that a file gives, or else its name and birth date. */
export function spellingOf(person: Described): string {
  return idKeyOf(person) ? `#${idKeyOf(person)}` : `${nameKey(person.names[0] ?? '')}|${person.born ?? ''}`;
}

/** Each import has rows of its own, so that undoing it brings an earlier choice back. */
export function rememberChoices(unit: UnitOfWork, choices: readonly IdentityChoice[], importId: string | null): void {
  if (choices.length === 0) return;
  const rows = choices.map((choice) => ({
    spelling: null,
    other: null,
    ...choice,
    key: createHash('sha256')
      .update(JSON.stringify([choice, importId ?? unit.at]))
      .digest('hex'),
    importId,
    madeAt: unit.at,
  }));
  unit.write(IdentityChoiceEntity, (table) => table.insertMany(rows, 'skip'));
}
