import {
  excludeEachOther,
  isListed,
  mainSections,
  misfitOf,
  refuseForCongress as refuse,
  rivalEntry,
  sectionsFor,
  takesPersons,
  type Candidate,
  type Section,
} from '@scorebook/congress';
import type { EntryPreview } from '@scorebook/contracts';
import { idKeyOf, NO_DETAILS } from '@scorebook/domain';
import { brief, plain } from '@scorebook/files';
import type { Params, Refusal } from '@scorebook/games-core';
import type { Recognised } from './entrant-records';
import type { Field, Rate } from './field';

export interface EntryRow extends Recognised {
  readonly row: number;
  /** What the column of sections says. */
  readonly wish: string;
  /** The section that the arbiter has chosen, from 1. With 0 the row is left out. */
  readonly placed: number | undefined;
}

export interface PlannedEntry extends Pick<EntryPreview['rows'][number], 'status' | 'rating' | 'misfit'> {
  readonly entrant: EntryRow;
  readonly section: Section | null;
}

export interface EntryPlan {
  readonly entries: readonly PlannedEntry[];
  readonly problems: readonly Refusal[];
  /** Why nothing of the file can be taken. */
  readonly refusal: Refusal | null;
}

function wordsOf(text: string): string[] {
  return plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** By its whole name, or by words that only its name has, such as "Major" for "Major (under 2000)". */
function sectionNamed(sections: readonly Section[], wish: string): Section | undefined {
  const words = wordsOf(wish);
  const fits = sections.filter(({ name }) => words.every((word) => wordsOf(name).includes(word)));
  return fits.length === 1 ? fits[0] : fits.find(({ name }) => String(wordsOf(name)) === String(words));
}

/** One person may enter a side event too, so the same id may come again only under the same name, for another section. */
function duplicateId(entries: readonly PlannedEntry[], field: Field): Refusal | null {
  const seen = new Map<string, PlannedEntry>();
  for (const entry of entries.filter(({ entrant }) => entrant.placed !== 0)) {
    const { row, name, details, byIdAlone, stored, id: player } = entry.entrant;
    for (const kind of ['fideId', 'nationalId', 'outsideId'] as const) {
      const id = details[kind] ?? '';
      const key = idKeyOf({ born: null, outsideId: id });
      const first = seen.get(`${kind} ${key}`);
      if (first && (first.entrant.name !== name || entry.status === 'repeated'))
        return refuse('id-twice', { id, row, name, first: first.entrant.row, firstName: first.entrant.name }).refusal;
      if (key) seen.set(`${kind} ${key}`, entry);
    }
    const section = byIdAlone && field.sections.find((each) => isListed(each, player));
    const id = details.fideId ?? details.nationalId ?? details.outsideId ?? '';
    if (section)
      return refuse('id-entered-already', { row, id, name: stored?.name ?? '', section: section.name }).refusal;
  }
  return null;
}

/** Works out what a list of entries does. It only adds, so a file that comes again changes nothing. */
export function planEntries(field: Field, rows: readonly EntryRow[], rate: Rate): EntryPlan {
  const { sections, congress } = field;
  const problems: Refusal[] = [];
  const earlier = new Map<string, PlannedEntry[]>();

  function plan(entrant: EntryRow): PlannedEntry {
    const { row, id, name, details, stored, wish, placed } = entrant;
    const report = (code: Parameters<typeof refuse>[0], params: Params): void =>
      void problems.push(refuse(code, params).refusal);
    const candidateFor = (section: Section): Candidate => ({
      rating: rate(section, id, details, stored?.details ?? NO_DETAILS),
      born: stored?.details.born ?? details.born,
    });
    const named = placed === undefined && wordsOf(wish).length > 0;
    const [best] = sectionsFor(mainSections(sections), candidateFor, congress.firstDay);
    const section = named
      ? sectionNamed(sections.filter(takesPersons), wish)
      : placed === undefined
        ? best
        : sections[placed - 1];
    const pool = section ?? mainSections(sections)[0];
    const rating = pool ? candidateFor(pool).rating : null;
    const skipped = (status: PlannedEntry['status'], at: Section | null = null): PlannedEntry => ({
      entrant,
      status,
      section: at,
      rating,
      misfit: null,
    });
    if (placed === 0) return skipped('left-out');

    const repeated = earlier.get(id)?.find((each) => !pool || !each.section || excludeEachOther(each.section, pool));
    if (repeated) report('row-repeats', { row, name, first: repeated.entrant.row });
    if (repeated) return skipped('repeated');
    const rival = pool && rivalEntry(sections, pool, id);
    if (rival) return skipped('entered', rival);
    if (!section || !takesPersons(section)) {
      report(named ? 'row-unknown-section' : 'row-fits-nowhere', { row, name, ...brief({ wish }) });
      return skipped('left-out');
    }
    if (section.state.status !== 'draft') {
      report('row-section-started', { row, name, section: section.name });
      return skipped('left-out');
    }
    if (entrant.listedAs) report('row-listed-as-other', { row, name, listed: entrant.listedAs });
    if (entrant.byIdAlone) report('row-id-of-other', { row, name, known: stored?.name ?? '' });
    const misfit = misfitOf(section.limits, candidateFor(section), congress.firstDay);
    return { entrant, status: 'new', section, rating, misfit };
  }

  const entries = rows.map((row) => {
    const entry = plan(row);
    if (entry.section) earlier.set(row.id, [...(earlier.get(row.id) ?? []), entry]);
    return entry;
  });
  return { entries, problems, refusal: duplicateId(entries, field) };
}
