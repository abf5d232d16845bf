import { createHash } from 'node:crypto';
import { idKeyOf, nameKey, type Described } from '@scorebook/domain';
import type { UnitOfWork } from '@scorebook/server-kernel';

/** That a file's spelling means the person, or that the other is someone else. */
export type IdentityChoice = { readonly person: string } & ({ readonly spelling: string } | { readonly other: string });

const SAVE = `
  INSERT INTO identity_choices SELECT DISTINCT c.* FROM json_populate_recordset(NULL::identity_choices, $1) c
  ON CONFLICT DO NOTHING`;

/** What a choice is remembered under: the id that a file gives, or else its name and birth date. */
export function spellingOf(person: Described): string {
  return idKeyOf(person) ? `#${idKeyOf(person)}` : `${nameKey(person.names[0] ?? '')}|${person.born ?? ''}`;
}

/** Each import has rows of its own, so that undoing it brings an earlier choice back. */
export function rememberChoices(unit: UnitOfWork, choices: readonly IdentityChoice[], importId: string | null): void {
  if (choices.length === 0) return;
  const rows = choices.map((choice) => ({
    ...choice,
    key: createHash('sha256')
      .update(JSON.stringify([choice, importId ?? unit.at]))
      .digest('hex'),
    import_id: importId,
    made_at: unit.at,
  }));
  unit.execute(SAVE, [JSON.stringify(rows)]);
}
