import { Injectable } from '@nestjs/common';
import { guestId, isMemberId, isMinor, type Traits } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { MATCHES } from '../matches/matches.projection';
import type { Change } from '../platform/change';
import { Changes } from '../platform/changes';
import { People } from '../platform/people';
import { refusal } from '../platform/refusals';
import { Views } from '../platform/views';
import { TOURNAMENTS } from '../tournaments/tournaments.projection';
import { deletePeople } from './personal-data';

/** Of one commit, so that a live move never waits long behind it. */
const AT_ONCE = 500;

/** What is stored already comes first. */
const FILL_GAPS = `
  INSERT INTO member_details SELECT * FROM unnest($1::text[], $2::text[])
  ON CONFLICT (id) DO UPDATE SET details = (excluded.details::jsonb || jsonb_strip_nulls(member_details.details::jsonb))::text`;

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
    private readonly changes: Changes,
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  /** Goes by what has been committed, so it may be staged any number of times. Gives the guests among them. */
  async saveFromFile(change: Change, people: readonly PersonInFile[]): Promise<string[]> {
    if (people.length === 0) return [];
    const byId = new Map(people.map((person) => [person.id, person]));
    const rows = await this.database.query<{ id: string; merged: boolean }>(
      `SELECT id, merged_into IS NOT NULL AS merged FROM people WHERE id = ANY($1)`,
      [[...byId.keys()]],
    );
    const stored = new Set(rows.map(({ id }) => id));
    const missing = [...byId.values()].filter(({ id }) => !stored.has(id));
    if (rows.some(({ merged }) => merged) || missing.some(({ isNew }) => !isNew)) throw refusal('person-not-found');

    this.people.relyOn(change, [...stored]);
    this.keepTraits(change, people);
    for (const { id, name } of missing) this.people.name(change, id, name);
    this.people.doubtAges(
      change,
      people.flatMap(({ id, child }) => (child ? id : [])),
    );
    return [...byId.keys()].filter((id) => !isMemberId(id));
  }

  /** Before the guests are named, since it decides whose namesakes they are. */
  keepTraits(change: Change, people: readonly Omit<PersonInFile, 'name' | 'isNew'>[]): void {
    const traits = new Map<string, Partial<Traits>>();
    for (const { id, born, outsideId, child } of people) {
      // An adult's birth date beside a child's age group would take the child's protection away.
      const believed = born !== null && (!child || isMinor(born, change.day));
      if (!isMemberId(id) && (believed || outsideId))
        traits.set(id, { ...(believed && { born }), ...(outsideId && { outsideId }), ...traits.get(id) });
    }
    if (traits.size > 0)
      change.execute(FILL_GAPS, [[...traits.keys()], [...traits.values()].map((each) => JSON.stringify(each))]);
  }

  /** Deletes those who have no match and no place in a tournament, in commits of their own. */
  async removeIdle({ actor }: Change, guests: readonly string[]): Promise<void> {
    if (guests.length === 0) return;
    await this.views.afterWrite(MATCHES, TOURNAMENTS);
    await this.views.current(MATCHES, TOURNAMENTS);
    const entries = await this.database.query<{ id: string }>(
      `SELECT DISTINCT (regexp_matches(standings, '"(' || $1 || '[^"]+)"', 'g'))[1] AS id FROM tournaments`,
      [guestId('')],
    );
    const entered = new Set(entries.map(({ id }) => id));
    const open = [...new Set(guests)].filter((id) => !entered.has(id));
    for (let at = 0; at < open.length; at += AT_ONCE) {
      await this.changes.run({ actor }, 'idle-guests', (change) =>
        change.alongside(async (tx) => {
          const idle = await tx.query<{ id: string }>(
            `SELECT id FROM people p WHERE id = ANY($1) AND merged_into IS NULL
             AND NOT EXISTS (SELECT FROM matches WHERE first_player = p.id)
             AND NOT EXISTS (SELECT FROM matches WHERE second_player = p.id)`,
            [open.slice(at, at + AT_ONCE)],
          );
          const ids = idle.map(({ id }) => id);
          await deletePeople(tx, ids);
          // The tags of their cancelled games, which no erasure could find any more. The list of imports keeps its file names.
          await tx.query(
            `DELETE FROM texts WHERE NOT starts_with(key, 'import:')
             AND EXISTS (SELECT FROM unnest(subjects) subject WHERE subject IN (SELECT unnest($1::text[])))`,
            [ids],
          );
        }),
      );
      await this.database.giveWay();
    }
  }
}
