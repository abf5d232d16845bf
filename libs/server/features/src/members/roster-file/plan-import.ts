import { randomUUID } from 'node:crypto';
import type { RosterPreview } from '@scorebook/contracts';
import { agreements, nameKey, sameDetails, withGapsFilled } from '@scorebook/domain';
import type { Refusal } from '@scorebook/games-core';
import type { MemberRecord } from '../member-records';
import type { Entry } from './read-roster';
import { problem } from './wording';

export interface PlannedRow {
  readonly row: number;
  readonly status: RosterPreview['rows'][number]['status'];
  readonly record: MemberRecord;
}

export interface Plan {
  readonly rows: readonly PlannedRow[];
  readonly added: readonly MemberRecord[];
  readonly updated: readonly MemberRecord[];
  readonly problems: readonly Refusal[];
}

/** Each row is compared with all its namesakes, and so many are nearly always a wrong column read as names. */
const MOST_NAMESAKES = 100;

interface Candidate {
  record: MemberRecord;
  /** The first row that meant this member. */
  entry?: Entry;
}

/** The namesakes whose birth date and id do not differ from the row's; of those, the ones that agree in most. */
function bestFits({ details, namesake }: Entry, namesakes: readonly Candidate[]): Candidate[] {
  const fits = namesakes
    .filter(({ entry }) => namesake === null || (entry?.namesake ?? namesake) === namesake)
    .map((candidate) => ({ candidate, agreed: agreements(details, candidate.record.details) }))
    .filter(({ agreed }) => agreed.every(Boolean));
  const most = Math.max(...fits.map(({ agreed }) => agreed.length));
  const best = fits.filter(({ agreed }) => agreed.length === most).map(({ candidate }) => candidate);
  const numbered = best.find((candidate) => namesake !== null && candidate === namesakes[namesake - 1]);
  return numbered ? [numbered] : best;
}

/** A file only adds members and fills gaps; it overwrites nothing. `members` is by name key, in joining order. */
export function planImport(entries: readonly Entry[], members: ReadonlyMap<string, readonly MemberRecord[]>): Plan {
  const byId = new Map<string, Candidate>([...members.values()].flat().map((record) => [record.id, { record }]));
  const byKey = new Map([...members].map(([key, records]) => [key, records.flatMap(({ id }) => byId.get(id) ?? [])]));
  const [added, updated] = [new Set<Candidate>(), new Set<Candidate>()];
  const problems: Refusal[] = [];
  const crowded = new Set<string>();

  const rows = entries.flatMap((entry): PlannedRow | [] => {
    const { row, name, details } = entry;
    const key = nameKey(name);
    const namesakes = byKey.get(key) ?? [];
    const fits = crowded.has(key) ? [] : bestFits(entry, namesakes);
    const [found] = fits;
    if (!found && namesakes.length >= MOST_NAMESAKES) {
      crowded.add(key);
      problems.push(problem('too-many-namesakes', { row, name, most: MOST_NAMESAKES }));
      return [];
    }
    if (!found) {
      const candidate = { record: { id: randomUUID(), name, details }, entry };
      byKey.set(key, [...namesakes, candidate]);
      added.add(candidate);
      return { row, status: 'added', record: candidate.record };
    }
    const gains = ({ record }: Candidate): boolean =>
      !sameDetails(record.details, withGapsFilled(record.details, details));
    if (fits.length > 1) {
      if (fits.every(gains)) problems.push(problem('namesakes-unclear', { row, name }));
      return { row, status: 'existing', record: { ...found.record, details } };
    }
    const [gained, earlier] = [gains(found), found.entry];
    if (gained && !added.has(found)) updated.add(found);
    if (earlier) problems.push(problem('row-repeated', { row, name, other: earlier.row }));
    found.record = { ...found.record, details: withGapsFilled(found.record.details, details) };
    found.entry ??= entry;
    return { row, status: earlier ? 'repeated' : gained ? 'updated' : 'existing', record: found.record };
  });

  const recordsOf = (candidates: Set<Candidate>): MemberRecord[] => [...candidates].map(({ record }) => record);
  return { rows, added: recordsOf(added), updated: recordsOf(updated), problems };
}
