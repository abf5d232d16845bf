import { Injectable } from '@nestjs/common';
import { isMemberId, member, publicNameOf, sameDetails, type Details, type MemberEvent } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { Views, type UnitOfWork } from '@scorebook/server-kernel';
import { Any, IsNull } from 'typeorm';
import { MemberDetailsEntity } from '../entities/member-details.entity';
import { MemberEntity } from '../entities/member.entity';
import { PersonEntity } from '../entities/person.entity';
import { wholeDetails } from '../names/details';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';
import { MEMBERS } from './members.projection';

/** Few enough that a live move never waits long behind them. */
const AT_ONCE = 250;

export interface MemberRecord {
  readonly id: string;
  /** In full. */
  readonly name: string;
  readonly details: Details;
}

export interface StoredRecord extends MemberRecord {
  readonly publicName: string;
}

/** Names and private details, which are written together since the public name follows from both. */
@Injectable()
export class MemberRecords {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly views: Views,
  ) {}

  /** Of members or guests. Those who were erased or merged away are left out. */
  async find(ids: readonly string[]): Promise<Map<string, StoredRecord>> {
    const rows = await this.database.repository(PersonEntity).findBy({ id: Any(ids), mergedInto: IsNull() });
    return new Map(
      rows.map(({ id, fullName, name, details }) => [
        id,
        { id, name: fullName, publicName: name, details: wholeDetails(details) },
      ]),
    );
  }

  /** All members, and the guests of whom more than the name is known, by name. */
  async withDetails(): Promise<StoredRecord[]> {
    const ids = (await this.database.repository(MemberDetailsEntity).pick(['id'])).map(({ id }) => id);
    const records = new Map((await this.all()).map((record) => [record.id, record]));
    const guests = ids.filter((id) => !records.has(id));
    for (let at = 0; at < guests.length; at += AT_ONCE)
      for (const [id, record] of await this.find(guests.slice(at, at + AT_ONCE))) records.set(id, record);
    return [...records.values()].sort((first, second) => first.name.localeCompare(second.name));
  }

  /** In the order that they joined. */
  async all(): Promise<StoredRecord[]> {
    await this.views.current(MEMBERS);
    const rows = await this.database.repository(MemberEntity).pick(['id'], { order: { position: 'ASC' } });
    const records = await this.find(rows.map(({ id }) => id));
    return rows.flatMap(({ id }) => records.get(id) ?? []);
  }

  async get(id: string): Promise<StoredRecord> {
    const record = (await this.find([id])).get(id);
    if (!record) throw peopleRefusal('person-not-found');
    return record;
  }

  save(unit: UnitOfWork, records: readonly MemberRecord[]): void {
    if (records.length === 0) return;
    const rows = records.map(({ id, details }) => ({ id, details }));
    unit.write(MemberDetailsEntity, (table) => table.insertMany(rows, 'replace'));
    this.people.nameAll(
      unit,
      records.map(({ id, name, details }) => ({
        id,
        fullName: name,
        publicName: publicNameOf(name, details, unit.day),
      })),
    );
  }

  /** Refuses a FIDE id that another member has. A guest may have it too, until the two are merged. */
  claimFideIds(unit: UnitOfWork, records: readonly MemberRecord[]): void {
    const claims = records.filter(({ id, details }) => isMemberId(id) && details.fideId !== null);
    if (claims.length === 0) return;
    unit.alongside(async (tx) => {
      // Raw SQL: the id lies inside the details.
      const holders = await tx.query<{ id: string; name: string; fide_id: string }>(
        `SELECT id, full_name AS name, details::json->>'fideId' AS fide_id FROM member_details JOIN people USING (id)
         WHERE strpos(details, '"fideId"') > 0 AND details::json->>'fideId' = ANY($1) AND id <> ALL($2)`,
        [claims.map(({ details }) => details.fideId), claims.map(({ id }) => id)],
      );
      const holder = holders.find(({ id }) => isMemberId(id));
      if (holder) throw peopleRefusal('fide-id-taken', { fideId: holder.fide_id, name: holder.name });
    });
  }

  /** Records what differs, on a stream that the unit of work has loaded, and says whether anything does. */
  recordChanges(unit: UnitOfWork, before: StoredRecord, { id, name, details }: MemberRecord): boolean {
    const events: MemberEvent[] = [];
    if (name !== before.name || publicNameOf(name, details, unit.day) !== before.publicName)
      events.push({ type: 'member.renamed', data: {} });
    if (!sameDetails(details, before.details)) events.push({ type: 'member.details-changed', data: {} });
    if (isMemberId(id)) unit.record(member, id, events);
    return events.length > 0;
  }
}
