import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import {
  FIDE_SPEEDS,
  guestId,
  haveEqualNames,
  isMemberId,
  mayBeChild,
  NO_DETAILS,
  publicNameOf,
  sameDetails,
  withGapsFilled,
  type Details,
} from '@scorebook/domain';
import { reportNameOf } from '@scorebook/federation';
import { detailsFromList } from '@scorebook/federation/listed';
import type { UnitOfWork } from '@scorebook/server-kernel';
import {
  DirectoryReader,
  federationDetailsOf,
  FileCast,
  fillDetails,
  inTurns,
  loadMember,
  MemberRecords,
  People,
  peopleRefusal,
  rememberChoices,
  spellingOf,
  withTraitsFirst,
  type Identified,
  type Sought,
  type StoredRecord,
} from '@scorebook/server-people';
import { ListedPlayersReader, listFor, namesFit } from '@scorebook/server-rating-lists';

/** Someone as an entry describes them. */
export interface Applicant {
  readonly name: string;
  readonly details: Details;
  /** The id of the person whom the arbiter has said it is, or `guest`. */
  readonly chosen?: string;
}

export interface Recognised extends Applicant {
  readonly id: string;
  readonly sought: Sought;
  readonly identified: Identified;
  /** Null for someone new to the club. */
  readonly stored: StoredRecord | null;
  /** Only an id links the entry with that record, whose name is another. */
  readonly byIdAlone: boolean;
  /** The name that FIDE's list has for the entry's id, where that is someone else's. */
  readonly listedAs?: string;
}

/** An entry adds what is missing for the report and the prizes. It never takes a child's protection away. */
function completed(before: Details, given: Details, day: string): Details {
  const filled = withGapsFilled(before, { ...NO_DETAILS, ...federationDetailsOf(given), born: given.born });
  if (mayBeChild(before, day)) return mayBeChild(filled, day) ? filled : { ...filled, born: before.born };
  return mayBeChild(given, day)
    ? { ...filled, child: filled.child ?? true, givenName: filled.givenName ?? given.givenName }
    : filled;
}

/** An entry for "Reed, Anna" tells the report which word of the club's Anna Reed is the family name. */
function withNameOrder({ name, details, identified, sought }: Recognised, stored: StoredRecord): Details {
  if (reportNameOf(stored) !== null || !name.includes(',') || !haveEqualNames(identified.person, sought))
    return details;
  return { ...details, fideName: reportNameOf({ name, details }) };
}

/** Says who is who among entries, and keeps what they tell of each person. */
@Injectable()
export class EntrantRecords {
  constructor(
    private readonly directories: DirectoryReader,
    private readonly lists: ListedPlayersReader,
    private readonly people: People,
    private readonly records: MemberRecords,
  ) {}

  async recognise<Row extends Applicant>(given: readonly Row[]): Promise<(Row & Recognised)[]> {
    const rows = await this.withListed(given);
    const directory = await this.directories.read();
    const cast = new FileCast(directory);
    const all = rows.map(({ name, details: { born, outsideId, fideId, nationalId }, chosen: id }, index): Sought => {
      const chosen = id === undefined || id === 'guest' ? id : directory.get(id);
      if (id !== undefined && !chosen) throw peopleRefusal('person-not-found');
      const [key, spareId] = [String(index), guestId(randomUUID())];
      return { key, names: [name], born, outsideId, fideId, nationalId, chosen, groups: new Set(), spareId };
    });
    const found = new Map<Sought, Identified>();
    await inTurns(all, (sought) => cast.claim(sought));
    await inTurns(withTraitsFirst(all), (sought) => found.set(sought, cast.identify(sought)));
    const records = await this.records.find([...found.values()].map(({ person }) => person.id));
    return all.flatMap((sought, index) => {
      const [row, identified] = [rows[index], found.get(sought)];
      if (!row || !identified) return [];
      const { person, by } = identified;
      const byIdAlone = by === 'id' && !haveEqualNames(person, sought);
      return { ...row, id: person.id, sought, identified, stored: records.get(person.id) ?? null, byIdAlone };
    });
  }

  /** FIDE's list completes an entry whose id and name both fit. Its ratings replace those that the entry calls FIDE's. */
  private withListed<Row extends Applicant>(rows: readonly Row[]): Promise<(Row & Pick<Recognised, 'listedAs'>)[]> {
    return this.lists.reading(async (lists) => {
      const found = await this.lists.find(
        lists,
        rows.flatMap(({ details }) => details.fideId ?? []),
      );
      const speeds = FIDE_SPEEDS.filter((speed) => listFor(lists, speed));
      return rows.map((row) => {
        const { name, details } = row;
        const listed = found.get(details.fideId ?? '');
        if (!listed) return row;
        if (!namesFit({ id: '', name, details }, listed)) return { ...row, listedAs: listed.name };
        return { ...row, details: { ...details, ...detailsFromList(listed, details, speeds) } };
      });
    });
  }

  async save(unit: UnitOfWork, entrants: readonly Recognised[]): Promise<void> {
    // An event has no use for an outsider's address or telephone number.
    const newcomers = entrants.flatMap(({ id, name, details, stored }) =>
      stored ? [] : { id, name, details: { ...details, email: null, phone: null } },
    );
    const whole = newcomers.filter(({ name, details }) => publicNameOf(name, details, unit.day) === name);
    this.records.save(
      unit,
      newcomers.filter((each) => !whole.includes(each)),
    );
    fillDetails(unit, new Map(whole.map(({ id, details }) => [id, details])));
    // This still shortens the name of one who may be a junior whom the club knows.
    for (const { id, name } of whole) this.people.name(unit, id, name);

    const changed: StoredRecord[] = [];
    for (const entrant of entrants) {
      const { id, stored, byIdAlone } = entrant;
      if (!stored || byIdAlone) continue;
      const after = { ...stored, details: completed(stored.details, withNameOrder(entrant, stored), unit.day) };
      if (sameDetails(stored.details, after.details)) continue;
      if (isMemberId(id)) await loadMember(unit, id);
      this.records.recordChanges(unit, stored, after);
      changed.push(after);
    }
    this.people.relyOn(
      unit,
      entrants.flatMap(({ stored }) => stored?.id ?? []),
    );
    this.records.claimFideIds(unit, changed);
    this.records.save(unit, changed);
    const choices = entrants.flatMap(({ id, chosen, sought }) =>
      chosen ? { person: id, spelling: spellingOf(sought) } : [],
    );
    rememberChoices(unit, choices, null);
  }
}
