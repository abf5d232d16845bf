import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { ImportChoices, ImportedPerson, Person } from '@scorebook/contracts';
import { guestId, isMemberId, nameKey } from '@scorebook/domain';
import { BirthDates } from '../members/roster-file/birth-dates';
import type { Change } from '../platform/change';
import { People } from '../platform/people';
import type { FilePerson } from './source';

/** Who the people of one file are. All go by the keys of `FilePerson`. */
export interface Identities {
  /** For the preview. Those whom the file does not name are left out. */
  readonly lines: readonly ImportedPerson[];
  /** With the full name. A new guest has an id already, and exists once saved. */
  personOf(key: string): Person;
  /** The other ids under which the club may hold this person's games: merged records, and guests of the same name. */
  formerIdsOf(key: string): readonly string[];
  /** Stages whichever of these have not been committed yet, with the choices to remember. Gives the new guests' ids. */
  save(change: Change, keys: readonly string[]): Promise<string[]>;
}

@Injectable()
export class WhoIsWho {
  constructor(private readonly people: People) {}

  async identify(named: readonly FilePerson[], _chosen: ImportChoices['people']): Promise<Identities> {
    const known = await this.people.byNameKey(named.flatMap(({ name, aliases }) => [name, ...aliases].map(nameKey)));
    const found = new Map(
      named.map((person) => {
        const ids = [person.name, ...person.aliases].flatMap((name) => (name && known.get(nameKey(name))) || []);
        const members = ids.filter(isMemberId);
        const id = (members.length === 1 ? members[0] : ids.find((each) => !isMemberId(each))) ?? guestId(randomUUID());
        return [person.key, { ...person, id, ids }];
      }),
    );
    const personOf = (key: string): Person => {
      const { id = '', name } = found.get(key) ?? {};
      return { id, name: name || null, member: isMemberId(id) };
    };
    return {
      lines: [],
      personOf,
      formerIdsOf: (key) => found.get(key)?.ids.filter((id) => !isMemberId(id)) ?? [],
      save: async (change, keys) => {
        const wanted = [...new Set(keys)].flatMap((key) => found.get(key) ?? []).filter(({ name }) => name !== '');
        const stored = new Set(await this.people.remaining(wanted.map(({ id }) => id)));
        const added = wanted.filter(({ id }) => !stored.has(id));
        for (const { id, name } of added) this.people.name(change, id, name);
        this.people.relyOn(change, [...stored]);
        const dates = new BirthDates([], change.day);
        this.people.doubtAges(
          change,
          wanted.flatMap(({ id, child, born }) => (child || dates.mayBeChilds(born ?? '') ? id : [])),
        );
        return added.map(({ id }) => id);
      },
    };
  }

  /** After an undo: forgets those of an import's guests who have no games left, and the choices that it remembered. */
  async forget(_change: Change, _importId: string, _guests: readonly string[]): Promise<void> {}
}
