import { Injectable } from '@nestjs/common';
import { isMemberId, isMinor, type Traits } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import type { UnitOfWork } from '@scorebook/server-kernel';
import { Any } from 'typeorm';
import { PersonEntity } from '../entities/person.entity';
import { fillDetails } from '../names/details';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';

export interface PersonInFile extends Traits {
  readonly id: string;
  readonly name: string;
  /** The file gives a child's age, or one that cannot be read. */
  readonly child: boolean;
  /** The club did not know them when the file was read. */
  readonly isNew: boolean;
}

/** The guests whom files bring. They keep the birth date and id that a file gave, while a member gains nothing from one. */
@Injectable()
export class GuestRecords {
  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  /** Goes by what has been committed, so it may be staged any number of times. Gives the guests among them. */
  async saveFromFile(unit: UnitOfWork, people: readonly PersonInFile[]): Promise<string[]> {
    if (people.length === 0) return [];
    const byId = new Map(people.map((person) => [person.id, person]));
    const where = { id: Any([...byId.keys()]) };
    const rows = await this.database.repository(PersonEntity).pick(['id', 'mergedInto'], { where });
    const stored = new Set(rows.map(({ id }) => id));
    const missing = [...byId.values()].filter(({ id }) => !stored.has(id));
    if (rows.some(({ mergedInto }) => mergedInto !== null) || missing.some(({ isNew }) => !isNew))
      throw peopleRefusal('person-not-found');

    this.people.relyOn(unit, [...stored]);
    this.keepTraits(unit, people);
    for (const { id, name } of missing) this.people.name(unit, id, name);
    this.people.doubtAges(
      unit,
      people.flatMap(({ id, child }) => (child ? id : [])),
    );
    return [...byId.keys()].filter((id) => !isMemberId(id));
  }

  /** Before the guests are named, since it decides whose namesakes they are. */
  keepTraits(unit: UnitOfWork, people: readonly Omit<PersonInFile, 'name' | 'isNew'>[]): void {
    const traits = new Map<string, Partial<Traits>>();
    for (const { id, born, outsideId, child } of people) {
      // An adult's birth date beside a child's age group would take the child's protection away.
      const believed = born !== null && (!child || isMinor(born, unit.day));
      if (!isMemberId(id) && (believed || outsideId))
        traits.set(id, { ...(believed && { born }), ...(outsideId && { outsideId }), ...traits.get(id) });
    }
    fillDetails(unit, traits);
  }
}
