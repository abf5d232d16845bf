import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ImportChoices, ImportedPerson, Person } from '@scorebook/contracts';
import { givenNameIn, guestId, idKeyOf, isMemberId } from '@scorebook/domain';
import { today, type UnitOfWork } from '@scorebook/server-kernel';
import {
  BirthDates,
  DirectoryReader,
  FileCast,
  GuestRecords,
  IdentityChoiceEntity,
  inTurns,
  People,
  peopleRefusal,
  rememberChoices,
  spellingOf,
  withTraitsFirst,
  type Directory,
  type Identified,
  type IdentityChoice,
  type Known,
  type Sought,
} from '@scorebook/server-people';
import type { FilePerson } from '../source/source';
import { IdleGuests } from './idle-guests';

/** Who the people of one file are. All go by the keys of `FilePerson`. */
export interface Identities {
  /** For the preview. Those whom the file does not name are left out. */
  readonly lines: readonly ImportedPerson[];
  /**
   * The known people whom an official has picked. They are saved even if the file adds no game, so that the choice is
   * remembered.
   */
  readonly chosen: readonly string[];
  /** With the full name. A new guest has an id already, and exists once saved. */
  personOf(key: string): Person;
  /** The other ids under which the club may hold this person's games: merged records, and guests of the same name. */
  formerIdsOf(key: string): readonly string[];
  /** Stages whichever of these have not been committed yet, with the choices to remember. Gives the guests' ids. */
  save(unit: UnitOfWork, keys: readonly string[], importId?: string): Promise<string[]>;
}

interface Named extends Sought {
  readonly games: number;
  readonly child: boolean;
}

type Entry = Identified & { readonly named: Named };

function personOf({ id, names }: Known): Person {
  return { id, name: names[0] ?? null, member: isMemberId(id) };
}

function lineOf({ named, person, isNew, status, by, differs, candidates }: Entry): ImportedPerson {
  return {
    key: named.key,
    name: named.names[0] ?? '',
    games: named.games,
    status,
    person: isNew ? null : personOf(person),
    by,
    candidates: candidates.map((each) => ({ ...personOf(each), born: each.born })),
    differs,
  };
}

/**
 * Picking a person also records that the other members offered are different people. Guests are not ruled out, since
 * they may still be merged.
 */
function choicesIn(
  { named, person, candidates }: Entry,
  meanings: ReadonlyMap<string, Known | null>,
): IdentityChoice[] {
  if (!named.chosen) return [];
  const spelling = spellingOf(named);
  const others = candidates.filter(({ id }) => isMemberId(id)).map(({ id }) => ({ person: person.id, other: id }));
  return meanings.get(spelling) ? [{ person: person.id, spelling }, ...others] : others;
}

/**
 * The person whom each spelling means. Null if it means two people in this file, since it then cannot be reused for the
 * next.
 */
function meaningsOf(entries: Iterable<Entry>): Map<string, Known | null> {
  const meanings = new Map<string, Known | null>();
  for (const { named, person } of entries) {
    const spelling = spellingOf(named);
    meanings.set(spelling, meanings.has(spelling) && meanings.get(spelling) !== person ? null : person);
  }
  return meanings;
}

/** The given names of guests who may be children, where a comma in the file's spelling shows which part that is. */
function givenNamesOf(entries: readonly Entry[]): Map<string, string> {
  return new Map(
    entries.flatMap(({ person: { id }, named: { child, names } }) => {
      const given = child && !isMemberId(id) && givenNameIn(names.find((name) => name.includes(',')) ?? '');
      return given ? [[id, given]] : [];
    }),
  );
}

function chosenIn(directory: Directory, choice: string | undefined): Sought['chosen'] {
  if (choice === undefined || choice === 'guest') return choice;
  const person = directory.get(choice);
  if (!person) throw peopleRefusal('person-not-found');
  return person;
}

/** Only admins see the members' birth dates. */
export function withoutBirthDates(identities: Identities): Identities {
  const lines = identities.lines.map((line) => ({
    ...line,
    candidates: line.candidates.map((each) => ({ ...each, born: null })),
  }));
  return { ...identities, lines };
}

@Injectable()
export class WhoIsWho {
  constructor(
    private readonly directories: DirectoryReader,
    private readonly guests: GuestRecords,
    private readonly idleGuests: IdleGuests,
    private readonly people: People,
  ) {}

  /** Each list in `apart` has the keys of people who cannot be one: the two sides of a game, or a starting list. */
  async identify(
    people: readonly FilePerson[],
    chosen: ImportChoices['people'],
    apart: readonly (readonly string[])[] = [],
  ): Promise<Identities> {
    const directory = await this.directories.read();
    const named = await this.describe(people, apart, (key) =>
      chosenIn(directory, chosen && Object.hasOwn(chosen, key) ? chosen[key] : undefined),
    );
    const [cast, entries] = [new FileCast(directory), new Map<string, Entry>()];
    await inTurns(named, (each) => cast.claim(each));
    await inTurns(withTraitsFirst(named), (each) => entries.set(each.key, { ...cast.identify(each), named: each }));
    const nameless = new Map(people.flatMap(({ key, name }) => (name ? [] : [[key, guestId(randomUUID())]])));
    const decided = [...entries.values()].filter((entry) => entry.named.chosen);
    const meanings = meaningsOf(decided.length > 0 ? entries.values() : []);
    return {
      lines: named.flatMap(({ key }) => entries.get(key) ?? []).map(lineOf),
      chosen: decided.flatMap((entry) => (entry.isNew ? [] : entry.named.key)),
      personOf: (key) => {
        const entry = entries.get(key);
        return entry ? personOf(entry.person) : { id: nameless.get(key) ?? '', name: null, member: false };
      },
      formerIdsOf: (key) => {
        const entry = entries.get(key);
        return entry ? [...entry.person.mergedIds, ...entry.alike.map(({ id }) => id)] : [];
      },
      save: (unit, keys, importId) => {
        const wanted = [...new Set(keys)].flatMap((key) => entries.get(key) ?? []);
        const choices = wanted.flatMap((entry) => choicesIn(entry, meanings));
        rememberChoices(unit, choices, importId ?? null);
        this.people.keepGivenNames(unit, givenNamesOf(wanted));
        return this.guests.saveFromFile(
          unit,
          wanted.map(({ person: { id, names, ...own }, isNew, named: { born, outsideId, child } }) => ({
            id,
            name: names[0] ?? '',
            born: own.born ?? born,
            outsideId: own.outsideId ?? outsideId,
            child,
            isNew,
          })),
        );
      },
    };
  }

  /** After an undo: forgets those of an import's guests who have no games left, and the choices that it remembered. */
  async forget(unit: UnitOfWork, importId: string, guests: readonly string[]): Promise<void> {
    unit.write(IdentityChoiceEntity, (rows) => rows.delete({ importId }));
    await this.idleGuests.remove(unit, guests);
  }

  private async describe(
    people: readonly FilePerson[],
    apart: readonly (readonly string[])[],
    chosenFor: (key: string) => Sought['chosen'],
  ): Promise<Named[]> {
    const groups = new Map(people.map(({ key }) => [key, new Set<number>()]));
    apart.forEach((keys, group) => keys.forEach((key) => groups.get(key)?.add(group)));
    const dates = new BirthDates([...new Set(people.flatMap(({ born }) => born ?? []))], today());
    // New guests' ids ascend in the file's order, so that two people of one name get the same guests when it is
    // imported again.
    const stem = randomUUID().slice(0, -6);
    const named: Named[] = [];
    await inTurns(people, ({ key, name, aliases, born, outsideId, child, games }) => {
      if (name === '') return;
      named.push({
        key,
        games,
        names: [name, ...aliases],
        born: born === null ? null : dates.read(born).born,
        outsideId: idKeyOf({ born, outsideId }) ? outsideId : null,
        child: child || (born !== null && dates.mayBeChilds(born)),
        chosen: chosenFor(key),
        groups: groups.get(key) ?? new Set(),
        spareId: guestId(stem + named.length.toString(16).padStart(6, '0')),
      });
    });
    return named;
  }
}
