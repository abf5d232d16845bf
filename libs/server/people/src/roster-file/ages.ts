import type { RosterPreview, RosterQuery } from '@scorebook/contracts';
import { ADULT_AGE, ageGroupOf, JUNIOR, MOST_CATEGORIES, type Details } from '@scorebook/domain';
import { isNothing, labelsIn, mostOf, plain, type Row } from '@scorebook/files';
import { BirthDates } from '../ages/birth-dates';
import { hintsAtBirth, rulesOutBirth } from './headings';
import type { Column } from './layout';

type Verdict = 'child' | 'doubt' | 'adult' | null;

const MOST_LISTED = 60;
const YEARS =
  /^(\d{1,3})(?:[.,]\d+| ?1\u20442)? ?(?:y|y\/?o|yrs?|years?(?: old)?|ev|eves|j|jahre(?: alt)?|ans|jaar|anos|anni|lat|let)?\.?$/;
const DATE = /^(\d\d?|\d{4})\W+(\d\d?|\p{L}+)\W+(\d\d?|\d{4})\W*$|^(19|20)\d\d$/u;

/** An age in years, as against the name of an age group. */
export function yearsIn(cell: string): number | null {
  const years = YEARS.exec(plain(cell))?.[1];
  return years === undefined ? null : Number(years);
}

/** What a column that is left out seems to hold. Under a heading such as "U18" or "School year", any entry counts. */
type Hint = 'births' | 'ticks' | 'groups' | null;

/** An age group and nothing else, unlike "Gyermek u. 3." or the postcode "M14 5RT". */
function isAgeLabel(cell: string): boolean {
  const words = cell.split(' ');
  return (
    words.length <= 3 &&
    ageGroupOf(cell) !== null &&
    words.every((word) => ageGroupOf(word) || /^(under|over|\d\d?)$/i.test(word))
  );
}

function hintOf(heading: string, cells: readonly string[]): Hint {
  if (hintsAtBirth(heading) || (mostOf(cells, (cell) => DATE.test(cell)) && !rulesOutBirth(heading))) return 'births';
  if (mostOf(cells, isAgeLabel)) return 'groups';
  return ageGroupOf(heading) === 'child' && !/rating|elo|prize|points/i.test(heading) ? 'ticks' : null;
}

/** What a roster's age groups, ages and left-out columns say of who is a child. */
export class Ages {
  private readonly groups = new Map<string, { rows: number; verdict: Verdict }>();
  /** The columns of categories that mostly hold age groups. */
  private readonly mixed: ReadonlySet<Column>;
  private readonly hints: ReadonlyMap<Column, Hint>;
  private readonly dates: BirthDates;
  /** The last label row that named an age group, and whether another label has come since. */
  private section: { readonly label: string; readonly over: boolean } | null = null;

  constructor(
    private readonly columns: readonly Column[],
    body: readonly Row[],
    private readonly cellOf: (row: Row, index: number) => string,
    private readonly chosen: Pick<RosterQuery, 'children' | 'adults'>,
    private readonly today: string,
  ) {
    const cellsAt = (index: number): string[] =>
      body.map((row) => cellOf(row, index)).filter((cell) => !isNothing(cell));
    this.mixed = new Set(
      columns.filter(
        ({ field }, index) =>
          field === 'categories' && mostOf([...new Set(cellsAt(index).flatMap(labelsIn))], isAgeLabel),
      ),
    );
    this.hints = new Map(
      columns.map((column, index) => [
        column,
        column.field === 'ignored' ? hintOf(column.heading, cellsAt(index)) : null,
      ]),
    );
    this.dates = new BirthDates([], today);
  }

  /** Of the rows judged so far, the commonest first. */
  get listed(): RosterPreview['ageGroups'] {
    return [...this.groups]
      .sort(([, first], [, second]) => second.rows - first.rows)
      .slice(0, MOST_LISTED)
      .map(([label, { rows, verdict }]) => ({
        label,
        rows,
        children: verdict === 'child' || verdict === 'doubt',
        doubtful: verdict === 'doubt',
      }));
  }

  /** A label row such as "Juniors" speaks for the rows under it. */
  beginSection(label: string): void {
    if (ageGroupOf(label)) this.section = { label: label.toLowerCase().replaceAll(',', ''), over: false };
    else this.section &&= { ...this.section, over: true };
  }

  /** A birth date says more than anything else in the row. */
  judge(row: Row, name: string, details: Details): Details {
    const verdicts = this.columns.flatMap((column, index) => this.verdictsOn(column, this.cellOf(row, index)));
    const remark = /\((.{2,20})\)/.exec(name)?.[1];
    if (remark && isAgeLabel(remark)) verdicts.push(this.verdictOn(remark.toLowerCase(), false));
    // What the row itself says comes first. "Team A" under "Juniors" may or may not be juniors.
    const above = this.section && !verdicts.some(Boolean) ? this.verdictOn(this.section.label, false) : null;
    verdicts.push(above === 'child' && this.section?.over ? 'doubt' : above);
    if (details.born !== null || details.child === false) return details;
    const byLabels = details.categories.map(ageGroupOf);
    if (verdicts.includes('child'))
      return byLabels.includes('child')
        ? details
        : { ...details, categories: [...details.categories.slice(0, MOST_CATEGORIES - 1), JUNIOR] };
    if (verdicts.includes('doubt')) return { ...details, child: true };
    const overruled = byLabels.some((group) => group === 'child' || group === 'mixed');
    return overruled && details.child === null ? { ...details, child: false } : details;
  }

  private verdictsOn(column: Column, cell: string): Verdict[] {
    if (isNothing(cell)) return [];
    if (column.field === 'ignored') return [this.verdictOnLeftOut(column, cell)];
    if (column.field !== 'ageGroup' && column.field !== 'categories') return [];
    const years = column.field === 'ageGroup' ? yearsIn(cell) : null;
    if (years !== null) return [years < ADULT_AGE ? 'child' : 'adult'];
    const labels = labelsIn(cell.toLowerCase()).slice(0, MOST_CATEGORIES);
    const mustTell = (column.field === 'ageGroup' || this.mixed.has(column)) && !labels.some(ageGroupOf);
    return labels.map((label) => this.verdictOn(label, mustTell));
  }

  private verdictOn(label: string, mustTell: boolean): Verdict {
    const group = ageGroupOf(label);
    const read = group === 'mixed' || (group === null && mustTell) ? 'doubt' : group;
    const { children, adults } = this.chosen;
    const verdict = children?.includes(label) ? 'child' : adults?.includes(label) ? 'adult' : read;
    const earlier = this.groups.get(label);
    this.groups.set(label, { rows: (earlier?.rows ?? 0) + 1, verdict: earlier?.verdict ?? verdict });
    return verdict;
  }

  /** Leaving a column out does not make its children adults, but its text is never kept. */
  private verdictOnLeftOut(column: Column, cell: string): Verdict {
    const hint = this.hints.get(column);
    if (hint === 'births') return this.dates.mayBeChilds(cell) ? 'doubt' : null;
    if (hint === 'ticks') return /^(no?|nem|nein|false|hamis)$/i.test(cell) ? null : 'doubt';
    const telling = isAgeLabel(cell) && (hint === 'groups' || /^u[ -]?\d/i.test(cell));
    return telling ? this.verdictOn(cell.toLowerCase(), false) : null;
  }
}
