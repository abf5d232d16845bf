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
  publicNameOf,
  shortNameOf,
  surelyDiffer,
  wholeWordsIn,
} from '@scorebook/domain';
import type { Sql } from '@scorebook/event-store';
import { today } from '@scorebook/server-kernel';
import { And, Any, IsNull, Like, Raw, type FindOperator, type FindOptionsWhere } from 'typeorm';
import { PersonEntity } from '../entities/person.entity';
import { wholeDetails } from './details';
import { survivorOf } from './survivor-of';

type Named = Pick<PersonEntity, 'id' | 'name' | 'nameKey' | 'mergedInto' | 'details'>;
type Where = FindOptionsWhere<PersonEntity>;

const GUEST_ID = Like(`${guestId('')}%`);
const SHORTENED: Where = { name: Raw((name) => `${name} <> full_name`) };
const IN_FULL: Where = { name: Raw((name) => `${name} = full_name`), mergedInto: IsNull() };

/** The expression is that of the index. */
function havingAWord(words: readonly string[]): FindOperator<string> {
  return Raw(
    (id) => `${id} IN (SELECT q.id FROM unnest(:words::text[]) word, people q WHERE
      regexp_split_to_array(regexp_replace(q.name_key, '([aou])e', '\\1', 'g'), '[ 0-9]+') @> ARRAY[word])`,
    { words },
  );
}

function findNamed(tx: Sql, where: Where | Where[]): Promise<Named[]> {
  return tx.repository(PersonEntity).pick(['id', 'name', 'nameKey', 'mergedInto', 'details'], { where });
}

async function markAsChildren(tx: Sql, people: readonly Pick<Named, 'id' | 'name'>[]): Promise<void> {
  if (people.length === 0) return;
  const ids = people.map(({ id }) => id);
  // Raw SQL: one statement gives each row its own name, and the next merges into the stored details.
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
  const { born, child, shortName } = wholeDetails(details);
  return child === null && shortName === null && (born === null || isMinor(born, day));
}

async function pairsSaidToDiffer(tx: Sql, ids: readonly string[]): Promise<Set<string>> {
  // Raw SQL: a union joined with the people, to follow merges in one statement.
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

/** A short name that shows no word which the child's public name hides. Null if the name can stay as it is. */
function nameBeside(child: Named, { name, nameKey: key }: Named): string | null {
  const shown = looseKey(nameKey(child.name)).split(' ');
  const hidesAll = (text: string): boolean => wholeWordsIn(nameKey(text)).every((word) => shown.includes(word));
  if (wholeWordsIn(key).length < 2 && hidesAll(name)) return null;
  return hidesAll(shortNameOf(name)) ? shortNameOf(name) : initialsOf(name);
}

/** A guest who may be someone with a short public name gets a short one too. One who is surely another person does not. */
async function shortenAs(tx: Sql, shortened: readonly Named[], guests: readonly Named[]): Promise<void> {
  if (shortened.length === 0) return;
  const namesakes = new Namesakes(shortened, (person) => person.nameKey);
  const nearNames = new NearNames<Named>();
  // A surname with an initial is near every name in its family, so it shortens no near name.
  for (const person of shortened) if (wholeWordsIn(person.nameKey).length > 1) nearNames.add(person, person.nameKey);
  const doubted = guests
    .filter((guest) => isUndecided(guest, today()))
    .map((guest) => ({
      guest,
      same: namesakes.of(guest.nameKey),
      near: isMemberId(guest.id) ? [] : nearNames.of(guest.nameKey),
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
      const { id, nameKey: key, details } = guest;
      const child = [...same, ...near].find(
        (each) =>
          !apart.has(`${id} ${each.mergedInto ?? each.id}`) &&
          !surelyDiffer(wholeDetails(details), wholeDetails(each.details)),
      );
      if (!child) return [];
      // An initial may be a parent's, and a near name a sibling's, so neither is given the child's public name.
      const name = same.includes(child) && loneWordIn(key) === null ? child.name : nameBeside(child, guest);
      return name === null ? [] : { id, name };
    }),
  );
}

/** For new guests. It runs inside the commit, as the two below do, so a child and a namesake added at once are both seen. */
export async function shortenAsNamesakes(tx: Sql, ids: readonly string[]): Promise<void> {
  const guests = await findNamed(tx, { ...IN_FULL, id: Any(ids) });
  if (guests.length > 0) await shortenAs(tx, await findNamed(tx, SHORTENED), guests);
}

/** For members whose age is not known, and who may be a guest whom a file showed to be a child. */
export async function shortenAsGuests(tx: Sql, ids: readonly string[]): Promise<void> {
  const children = await findNamed(tx, { ...SHORTENED, id: GUEST_ID, mergedInto: IsNull() });
  if (children.length > 0) await shortenAs(tx, children, await findNamed(tx, { ...IN_FULL, id: Any(ids) }));
}

/** For those who have got a short name. Without `ids`, for all who have one. */
export async function shortenNamesakes(tx: Sql, ids?: readonly string[]): Promise<void> {
  const among = ids ? [{ id: Any(ids) }, { mergedInto: Any(ids) }] : [{}];
  const shortened = await findNamed(
    tx,
    among.map((each) => ({ ...SHORTENED, ...each })),
  );
  if (shortened.length === 0) return;
  const words = [...new Set(shortened.flatMap(({ nameKey: key }) => namesakeWords(key)))];
  const guests = await findNamed(tx, { ...IN_FULL, id: And(GUEST_ID, havingAWord(words)) });
  await shortenAs(tx, shortened, guests);
}

/** For those who may be children according to a file. What the club knows of their age comes first. */
export async function doubtAges(tx: Sql, ids: readonly string[], day: string): Promise<void> {
  const named = await findNamed(tx, { ...IN_FULL, id: survivorOf(ids) });
  const open = named.filter((person) => isUndecided(person, day));
  if (open.length === 0) return;
  await markAsChildren(
    tx,
    open.map(({ id, name, details }) => ({
      id,
      name: publicNameOf(name, { ...wholeDetails(details), child: true }, day),
    })),
  );
  await shortenNamesakes(
    tx,
    open.map(({ id }) => id),
  );
}
