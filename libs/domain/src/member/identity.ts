import type { Details } from './details';
import { spellingsOf } from './name-spellings';
import { NearNames } from './near-names';

/** What tells namesakes apart. */
export type Traits = Pick<Details, 'born' | 'outsideId'> & Partial<Pick<Details, 'fideId' | 'nationalId'>>;

export interface Described extends Traits {
  readonly names: readonly string[];
}

export interface Identification<Person> {
  readonly by: 'id' | 'name';
  /** Those who may be the person sought. Several are namesakes, between whom nobody should guess. */
  readonly fits: readonly Person[];
  /** Of the same name, and yet someone else. */
  readonly others: readonly Person[];
}

/** So many of one name are a placeholder such as "NN", and comparing them all would take too long. */
const MOST_OF_A_NAME = 200;
const FEDERATION_ID = /^\d{5,}$/;

function keyOf(id: string | null = null): string {
  return (id ?? '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+/, '');
}

function idKeysOf({ fideId, outsideId, nationalId }: Traits): string[] {
  return [fideId, outsideId, nationalId].flatMap((id) => keyOf(id) || []);
}

/** The most telling id in a form for comparing. Empty if there is none, or only a placeholder such as 0. */
export function idKeyOf(person: Traits): string {
  return idKeysOf(person)[0] ?? '';
}

/** Null where they have no ids that could be of one kind. An outside id may be of any. */
function idsAgree(first: Traits, second: Traits): boolean | null {
  if (first.fideId && second.fideId) return first.fideId === second.fideId;
  const fits = (one: Traits, other: Traits): boolean => idKeysOf(other).includes(keyOf(one.outsideId));
  if (fits(first, second) || fits(second, first)) return true;
  if (keyOf(first.nationalId) && keyOf(second.nationalId)) return keyOf(first.nationalId) === keyOf(second.nationalId);
  return [first, second].every(({ fideId, outsideId }) => fideId || keyOf(outsideId)) ? false : null;
}

function birthsAgree({ born: one }: Traits, { born: other }: Traits): boolean | null {
  return one && other ? one.startsWith(other) || other.startsWith(one) : null;
}

/** Why these are two people. An equal id outweighs a birth date. */
export function differenceOf(first: Traits, second: Traits): 'id' | 'born' | null {
  const ids = idsAgree(first, second);
  if (ids !== null) return ids ? null : 'id';
  return birthsAgree(first, second) === false ? 'born' : null;
}

/**
 * Stricter than `differenceOf`. Differing ids count only if both are a federation's, since one person can have both a
 * club's number and a federation's.
 */
export function surelyDiffer(first: Traits, second: Traits): boolean {
  if (differenceOf(first, second) === null) return false;
  return birthsAgree(first, second) === false || [first, second].every((each) => FEDERATION_ID.test(idKeyOf(each)));
}

/** How strongly the id and the birth date suggest that these are one person. */
export function agreementOf(first: Traits, second: Traits): number {
  return (idsAgree(first, second) ? 2 : 0) + (birthsAgree(first, second) ? 1 : 0);
}

/** Those of `people` whose id and birth date agree best with the person sought. */
export function closestTo<Person extends Traits>(sought: Traits, people: readonly Person[]): Person[] {
  const most = Math.max(...people.map((person) => agreementOf(sought, person)));
  return people.filter((person) => agreementOf(sought, person) === most);
}

export function haveEqualNames(first: Pick<Described, 'names'>, second: Pick<Described, 'names'>): boolean {
  const spellings = first.names.flatMap(spellingsOf);
  return second.names.flatMap(spellingsOf).some((spelling) => spellings.includes(spelling));
}

/**
 * The one rule of who is who, for rosters and for every kind of file. An equal outside id is the same person. A differing
 * id or birth date is another person. Otherwise an equal name matches, and a near one is only offered.
 */
export class PersonIndex<Person extends Described> {
  private readonly byKey = new Map<string, Person[]>();
  private readonly nearNames: NearNames<Person> | null;

  constructor({ offersNear }: { readonly offersNear: boolean }) {
    this.nearNames = offersNear ? new NearNames() : null;
  }

  add(person: Person): void {
    for (const spelling of new Set(person.names.flatMap(spellingsOf))) this.file(spelling, person);
    for (const name of person.names) this.nearNames?.add(person, name);
    this.addId(person);
  }

  /** For someone who has gained an id since they were added. */
  addId(person: Person): void {
    for (const key of idKeysOf(person)) this.file(`#${key}`, person);
  }

  identify(sought: Described): Identification<Person> {
    const namesakes = [...new Set(sought.names.flatMap(spellingsOf).flatMap((key) => this.byKey.get(key) ?? []))];
    const others = namesakes.filter((person) => differenceOf(sought, person));
    const withId = new Set(idKeysOf(sought).flatMap((key) => this.byKey.get(`#${key}`) ?? []));
    const byId = [...withId].filter((person) => idsAgree(sought, person));
    if (byId.length === 0)
      return { by: 'name', fits: namesakes.filter((person) => !differenceOf(sought, person)), others };
    const byBoth = byId.filter((person) => namesakes.includes(person));
    return { by: 'id', fits: byBoth.length > 0 ? byBoth : [...byId], others };
  }

  /** Those of a like name whom no id or birth date rules out, the likeliest first. */
  near(sought: Described): Person[] {
    return [...new Set(sought.names.flatMap((name) => this.nearNames?.of(name) ?? []))]
      .filter((person) => !differenceOf(sought, person))
      .sort((first, second) => agreementOf(sought, second) - agreementOf(sought, first));
  }

  private file(key: string, person: Person): void {
    const people = this.byKey.get(key);
    if (!people) this.byKey.set(key, [person]);
    else if (people.length < MOST_OF_A_NAME && !people.includes(person)) people.push(person);
  }
}
