import { guestId, Namesakes, nameKey, NO_DETAILS, publicNameOf, type Details } from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';

interface Named {
  readonly id: string;
  readonly name: string;
  readonly name_key: string;
}

/** Nothing is known or has been said of this person's age or public name. */
const UNDECIDED = `p.name = p.full_name AND p.merged_into IS NULL AND NOT EXISTS (
  SELECT FROM member_details d WHERE d.id = p.id
  AND coalesce(details::json ->> 'born', details::json ->> 'child', details::json ->> 'shortName') IS NOT NULL)`;

export function parseDetails(stored: string | null): Details {
  return { ...NO_DETAILS, ...(JSON.parse(stored ?? '{}') as Partial<Details>) };
}

async function markAsChildren(tx: Sql, people: readonly Pick<Named, 'id' | 'name'>[]): Promise<void> {
  if (people.length === 0) return;
  const ids = people.map(({ id }) => id);
  await tx.query(
    `UPDATE people p SET (name, public_key) = (n.name, n.key) FROM unnest($1::text[], $2::text[], $3::text[]) n (id, name, key)
     WHERE coalesce(p.merged_into, p.id) = n.id`,
    [ids, people.map(({ name }) => name), people.map(({ name }) => nameKey(name))],
  );
  await tx.query(
    `INSERT INTO member_details SELECT unnest($1::text[]), '{"child":true}'
     ON CONFLICT (id) DO UPDATE SET details = (member_details.details::jsonb || excluded.details::jsonb)::text`,
    [ids],
  );
}

/**
 * A guest who has the name of someone with a short public name gets that name too, whichever of them came first. It runs
 * inside the commit, so that neither can slip past the other. Without `guests`, all are looked at.
 */
export async function shortenNamesakes(tx: Sql, guests?: readonly string[]): Promise<void> {
  const shortened = await tx.query<Named>(`SELECT id, name, name_key FROM people WHERE name <> full_name`);
  if (shortened.length === 0) return;
  const namesakes = new Namesakes(shortened, (person) => person.name_key);
  const open = await tx.query<Named>(
    `SELECT id, name, name_key FROM people p WHERE ${guests ? 'id = ANY($1)' : 'starts_with(id, $1)'} AND ${UNDECIDED}`,
    [guests ?? guestId('')],
  );
  await markAsChildren(
    tx,
    open.flatMap(({ id, name_key: key }) => namesakes.of(key).map(({ name }) => ({ id, name }))[0] ?? []),
  );
}

/** For those whom a file shows to be children, perhaps. What the club knows of their age comes first. */
export async function doubtAges(tx: Sql, ids: readonly string[], day: string): Promise<void> {
  const open = await tx.query<{ id: string; name: string; details: string | null }>(
    `SELECT id, name, details FROM people p LEFT JOIN member_details USING (id)
     WHERE id IN (SELECT coalesce(merged_into, id) FROM people WHERE id = ANY($1)) AND ${UNDECIDED}`,
    [ids],
  );
  if (open.length === 0) return;
  await markAsChildren(
    tx,
    open.map(({ id, name, details }) => ({
      id,
      name: publicNameOf(name, { ...parseDetails(details), child: true }, day),
    })),
  );
  await shortenNamesakes(tx);
}
