import {
  guestId,
  isMemberId,
  isMinor,
  loneWordIn,
  looseKey,
  nameKey,
  Namesakes,
  namesakeWords,
  NearNames,
  NO_DETAILS,
  publicNameOf,
  shortNameOf,
  surelyDiffer,
  wholeWordsIn,
  type Details,
} from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { today } from '@scorebook/server-kernel';

interface Named {
  readonly id: string;
  readonly name: string;
  readonly name_key: string;
  /** Their own id, or that of the member whom they were merged into. */
  readonly own: string;
  readonly details: string | null;
}

const NAMED = `SELECT id, name, name_key, coalesce(merged_into, id) AS own,
  (SELECT details FROM member_details d WHERE d.id = coalesce(p.merged_into, p.id)) FROM people p`;
/** The expression is that of the index. */
const HAS_WORDS = `id IN (SELECT q.id FROM unnest($1::text[]) word, people q WHERE
  regexp_split_to_array(regexp_replace(q.name_key, '([aou])e', '\\1', 'g'), '[ 0-9]+') @> ARRAY[word])`;
const IN_FULL = `name = full_name AND merged_into IS NULL`;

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

/** Nothing shows them to be adults, and nothing has been said of their public name. */
function isUndecided({ details }: Named, day: string): boolean {
  const { born, child, shortName } = parseDetails(details);
  return child === null && shortName === null && (born === null || isMinor(born, day));
}

async function pairsSaidToDiffer(tx: Sql, ids: readonly string[]): Promise<Set<string>> {
  const rows = await tx.query<{ pair: string }>(
    `SELECT guest || ' ' || coalesce(merged_into, id) AS pair FROM people JOIN (
       SELECT person AS guest, other AS id FROM identity_choices WHERE person = ANY($1)
       UNION SELECT other, person FROM identity_choices WHERE other = ANY($1)) said USING (id)`,
    [ids],
  );
  return new Set(rows.map(({ pair }) => pair));
}

function initialsOf(name: string): string {
  return (name.match(/(?<![\p{L}\p{M}])\p{L}/gu) ?? []).map((letter) => `${letter.toUpperCase()}.`).join(' ');
}

/** Keeps no word that the child's public name hides. Null where the name has none. */
function nameBeside(child: Named, { name, name_key: key }: Named): string | null {
  const shown = looseKey(nameKey(child.name)).split(' ');
  const hidesAll = (text: string): boolean => wholeWordsIn(nameKey(text)).every((word) => shown.includes(word));
  if (wholeWordsIn(key).length < 2 && hidesAll(name)) return null;
  return hidesAll(shortNameOf(name)) ? shortNameOf(name) : initialsOf(name);
}

/** A guest who may be someone with a short public name gets a short one too. One who is surely another person does not. */
async function shortenAs(tx: Sql, shortened: readonly Named[], guests: readonly Named[]): Promise<void> {
  if (shortened.length === 0) return;
  const namesakes = new Namesakes(shortened, (person) => person.name_key);
  const nearNames = new NearNames<Named>();
  // An initial is near a whole family, so doubt does not spread from one.
  for (const person of shortened) if (wholeWordsIn(person.name_key).length > 1) nearNames.add(person, person.name_key);
  const doubted = guests
    .filter((guest) => isUndecided(guest, today()))
    .map((guest) => ({
      guest,
      same: namesakes.of(guest.name_key),
      near: isMemberId(guest.id) ? [] : nearNames.of(guest.name_key),
    }))
    .filter(({ same, near }) => same.length + near.length > 0);
  if (doubted.length === 0) return;
  const apart = await pairsSaidToDiffer(
    tx,
    doubted.map(({ guest }) => guest.id),
  );
  await markAsChildren(
    tx,
    doubted.flatMap(({ guest, same, near }) => {
      const { id, name_key: key, details } = guest;
      const child = [...same, ...near].find(
        (each) => !apart.has(`${id} ${each.own}`) && !surelyDiffer(parseDetails(details), parseDetails(each.details)),
      );
      if (!child) return [];
      // An initial may be a parent's, and a near name a sibling's, so neither earns the child's given name.
      const name = same.includes(child) && loneWordIn(key) === null ? child.name : nameBeside(child, guest);
      return name === null ? [] : { id, name };
    }),
  );
}

/** For new guests. Like the next, it runs inside the commit, so that a child and a namesake cannot slip past each other. */
export async function shortenAsNamesakes(tx: Sql, ids: readonly string[]): Promise<void> {
  const guests = await tx.query<Named>(`${NAMED} WHERE id = ANY($1) AND ${IN_FULL}`, [ids]);
  if (guests.length > 0) await shortenAs(tx, await tx.query<Named>(`${NAMED} WHERE name <> full_name`), guests);
}

/** For members whose age is not known, and who may be a guest whom a file showed to be a child. */
export async function shortenAsGuests(tx: Sql, ids: readonly string[]): Promise<void> {
  const children = await tx.query<Named>(
    `${NAMED} WHERE name <> full_name AND starts_with(id, $1) AND merged_into IS NULL`,
    [guestId('')],
  );
  if (children.length > 0)
    await shortenAs(tx, children, await tx.query<Named>(`${NAMED} WHERE id = ANY($1) AND ${IN_FULL}`, [ids]));
}

/** For those who have got a short name. Without `ids`, for all who have one. */
export async function shortenNamesakes(tx: Sql, ids?: readonly string[]): Promise<void> {
  const shortened = await tx.query<Named>(
    `${NAMED} WHERE name <> full_name ${ids ? 'AND (id = ANY($1) OR merged_into = ANY($1))' : ''}`,
    ids ? [ids] : [],
  );
  if (shortened.length === 0) return;
  const words = [...new Set(shortened.flatMap(({ name_key: key }) => namesakeWords(key)))];
  const guests = await tx.query<Named>(`${NAMED} WHERE ${HAS_WORDS} AND starts_with(id, $2) AND ${IN_FULL}`, [
    words,
    guestId(''),
  ]);
  await shortenAs(tx, shortened, guests);
}

/** For those whom a file shows to be children, perhaps. What the club knows of their age comes first. */
export async function doubtAges(tx: Sql, ids: readonly string[], day: string): Promise<void> {
  const named = await tx.query<Named>(
    `${NAMED} WHERE id IN (SELECT coalesce(merged_into, id) FROM people WHERE id = ANY($1)) AND ${IN_FULL}`,
    [ids],
  );
  const open = named.filter((person) => isUndecided(person, day));
  if (open.length === 0) return;
  await markAsChildren(
    tx,
    open.map(({ id, name, details }) => ({
      id,
      name: publicNameOf(name, { ...parseDetails(details), child: true }, day),
    })),
  );
  await shortenNamesakes(
    tx,
    open.map(({ id }) => id),
  );
}
