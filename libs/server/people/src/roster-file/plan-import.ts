import { randomUUID } from 'node:crypto';
import type { RosterPreview } from '@scorebook/contracts';
import {
  closestTo,
  haveEqualNames,
  PersonIndex,
  sameDetails,
  withGapsFilled,
  type Described,
  type Identification,
} from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import type { Directory } from '../directory/directory';
import { spellingOf, type IdentityChoice } from '../directory/identity-choices';
import type { MemberRecord } from '../roster/member-records';
import type { Entry } from './read-roster';
import { problem } from './wording';

export interface PlannedRow {
  readonly entry: Entry;
  readonly status: RosterPreview['rows'][number]['status'];
  readonly record: MemberRecord;
  /** Nobody has this name or id, so the row is a new member unless the admin says whose it is. */
  readonly unmatched: boolean;
}

/** Each row is compared with all its namesakes, and so many are nearly always a wrong column read as names. */
const MOST_NAMESAKES = 100;

class Candidate implements Described {
  /** The first row that meant this member. */
  entry?: Entry;

  constructor(
    public record: MemberRecord,
    readonly names: readonly string[],
    /** In the order of joining. */
    readonly place: number,
  ) {}

  get born(): string | null {
    return this.record.details.born;
  }

  get outsideId(): string | null {
    return this.record.details.outsideId;
  }

  get fideId(): string | null {
    return this.record.details.fideId;
  }

  get nationalId(): string | null {
    return this.record.details.nationalId;
  }
}

export function describeRow({ name, details: { born, outsideId, fideId, nationalId } }: Entry): Described {
  return { names: [name], born, outsideId, fideId, nationalId };
}

/** Works out what a roster does, row by row. It only adds members and fills gaps, and overwrites nothing. */
export class RosterPlan {
  readonly rows: PlannedRow[] = [];
  readonly problems: Refusal[] = [];
  readonly choices: IdentityChoice[] = [];
  private readonly index = new PersonIndex<Candidate>({ offersNear: false });
  private readonly byId = new Map<string, Candidate>();
  private readonly newcomers = new Set<Candidate>();
  private readonly gainers = new Set<Candidate>();

  /** `chosen` has the member whom the admin has named for a row. */
  constructor(
    private readonly directory: Directory,
    private readonly chosen: ReadonlyMap<number, string> = new Map(),
  ) {}

  get added(): MemberRecord[] {
    return [...this.newcomers].map(({ record }) => record);
  }

  get updated(): MemberRecord[] {
    return [...this.gainers].map(({ record }) => record);
  }

  /** All members come before the first row, in the order that they joined. */
  addMember(record: MemberRecord): Candidate {
    const candidate = new Candidate(record, this.directory.get(record.id)?.names ?? [record.name], this.byId.size);
    this.byId.set(record.id, candidate);
    this.index.add(candidate);
    return candidate;
  }

  /** Ids that run 1, 2, 3 and fall on other people only count the rows. Taken for ids, they would swallow new members. */
  withoutRowNumbers(entries: readonly Entry[]): readonly Entry[] {
    const running = entries.length > 1 && entries.every(({ details }, at) => Number(details.outsideId) === at + 1);
    const fallsOnOther = (row: Described): boolean => {
      const { by, fits } = this.index.identify(row);
      return by === 'id' && !fits.some((member) => haveEqualNames(member, row));
    };
    if (!running || !entries.map(describeRow).some(fallsOnOther)) return entries;
    this.problems.push(problem('ids-count-rows'));
    return entries.map((entry) => ({ ...entry, details: { ...entry.details, outsideId: null } }));
  }

  addRow(entry: Entry): void {
    const { row, name, details } = entry;
    const sought = describeRow(entry);
    const found = this.index.identify(sought);
    const fits = this.bestFits(entry, found);
    const chosen =
      fits.length === 0 ? this.byId.get(this.directory.get(this.chosen.get(row) ?? '')?.id ?? '') : undefined;
    const remembered = found.fits.length === 0 ? this.byId.get(this.directory.remembered(sought)?.id ?? '') : undefined;
    const member = fits[0] ?? chosen ?? remembered;
    if (chosen) this.choices.push({ person: chosen.record.id, spelling: spellingOf(sought) });

    if (!member && found.fits.length + found.others.length >= MOST_NAMESAKES) {
      this.problems.push(problem('too-many-namesakes', { row, name, most: MOST_NAMESAKES }));
      return;
    }
    if (!member) {
      const newcomer = Object.assign(this.addMember({ id: randomUUID(), name, details }), { entry });
      this.newcomers.add(newcomer);
      this.rows.push({ entry, status: 'added', record: newcomer.record, unmatched: true });
      return;
    }
    const gains = ({ record }: Candidate): boolean =>
      !sameDetails(record.details, withGapsFilled(record.details, details));
    if (fits.length > 1) {
      if (fits.every(gains)) this.problems.push(problem('namesakes-unclear', { row, name }));
      this.rows.push({ entry, status: 'existing', record: { ...member.record, details }, unmatched: false });
      return;
    }
    const [gained, earlier] = [gains(member), member.entry];
    if (gained && !this.newcomers.has(member)) this.gainers.add(member);
    if (found.by === 'id' && !haveEqualNames(member, sought))
      this.problems.push(problem('id-of-other-name', { row, name, member: member.record.name }));
    else if (earlier) this.problems.push(problem('row-repeated', { row, name, other: earlier.row }));
    member.record = { ...member.record, details: withGapsFilled(member.record.details, details) };
    member.entry ??= entry;
    this.index.addId(member);
    const status = earlier ? 'repeated' : gained ? 'updated' : 'existing';
    this.rows.push({ entry, status, record: member.record, unmatched: chosen !== undefined });
  }

  /** The club's own export numbers namesakes, and that tells apart those whom nothing else does. */
  private bestFits(entry: Entry, { fits, others }: Identification<Candidate>): Candidate[] {
    const { namesake } = entry;
    const best = closestTo(
      describeRow(entry),
      fits.filter((each) => namesake === null || (each.entry?.namesake ?? namesake) === namesake),
    );
    if (namesake === null) return best;
    const numbered = [...fits, ...others].sort((first, second) => first.place - second.place)[namesake - 1];
    return numbered && best.includes(numbered) ? [numbered] : best;
  }
}
