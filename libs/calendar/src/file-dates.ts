import { commonDate } from './dates';
import { possibleOrders } from './settle-order';
import { spellingOf, type DateOrder, type Spelling } from './spelling';

export type DateProblem = 'ambiguous' | 'future' | 'unreadable' | 'no-year';

export interface DateReading {
  /** As much as is certain: `2003-03-24`, `2003-03`, `2003`, or nothing. */
  readonly date: string | null;
  /** Null for a sound date, and for a text that says that there is none, such as `????.??.??`. */
  readonly problem: DateProblem | null;
  /** What the text may mean: several days for an ambiguous date, and none for an unreadable one. */
  readonly candidates: readonly string[];
}

export interface DateOptions {
  /** Later dates are slips. Without it none is. */
  readonly today?: string;
  /** The person's answer, which goes before what the file shows. */
  readonly order?: DateOrder;
  /** Years of two digits are of the hundred that end with this one. By default it is ten years from today. */
  readonly lastYear?: number;
  /** For rosters and TRF files, where `04.05.2012` is 4 May unless another date shows otherwise. */
  readonly dotsMeanDayFirst?: boolean;
}

type Ordered = Extract<Spelling, { type: 'ordered' }>;

const USUAL_LAST_YEAR = 2039;

/** Reads the dates of one file. A file spells them in one way, so together they settle what each alone leaves open. */
export class FileDates {
  /** Given where some dates depend on the order of day, month and year. The order is null while it is open. */
  readonly reading: { readonly order: DateOrder | null; readonly example: string } | undefined;
  private readonly today: string;
  private readonly lastYear: number;
  private readonly spellings = new Map<string, Spelling>();
  private readonly orders: Readonly<Record<'dotted' | 'other', readonly DateOrder[]>>;

  constructor(written: Iterable<string>, { today, order, lastYear, dotsMeanDayFirst }: DateOptions = {}) {
    this.today = today ?? '9999-12-31';
    this.lastYear = lastYear ?? (today ? Number(today.slice(0, 4)) + 10 : USUAL_LAST_YEAR);
    const all = [...new Set(written)].flatMap((text) => {
      const spelling = this.spellingOf(text);
      return (spelling.type === 'range' ? spelling.ends : [spelling]).map((each) => ({ ...each, text }));
    });
    const certain = all.flatMap((each) => (each.type === 'fixed' && each.date?.length === 10 ? each.date : []));
    const ordered = all.filter((each) => each.type === 'ordered');
    const settle = (dotted: boolean): readonly DateOrder[] => {
      const heard = ordered.filter((each) => each.dotted || !dotted).map(({ readings }) => readings);
      return order ? [order] : possibleOrders(heard, { certain, today: this.today, dotted });
    };
    this.orders = { dotted: settle(dotsMeanDayFirst ?? false), other: settle(false) };

    const depending = ordered.filter(({ readings }) => new Set(readings.values()).size > 1);
    const open = depending.find((each) => this.candidatesOf(each).length > 1);
    const example = open ?? depending[0];
    const settled = example && this.ordersFor(example).find((each) => example.readings.has(each));
    this.reading = example && { order: open ? null : (settled ?? order ?? null), example: example.text.trim() };
  }

  read(text: string): DateReading {
    return this.readingOf(this.spellingOf(text));
  }

  private spellingOf(text: string): Spelling {
    const spelling = this.spellings.get(text) ?? spellingOf(text, this.lastYear);
    this.spellings.set(text, spelling);
    return spelling;
  }

  private ordersFor({ dotted }: Ordered): readonly DateOrder[] {
    return this.orders[dotted ? 'dotted' : 'other'];
  }

  private candidatesOf(spelling: Ordered): string[] {
    const inOrder = this.ordersFor(spelling).flatMap((order) => spelling.readings.get(order) ?? []);
    return [...new Set(inOrder.length > 0 ? inOrder : spelling.readings.values())];
  }

  private readingOf(spelling: Spelling): DateReading {
    if (spelling.type === 'range') {
      const ends = spelling.ends.map((end) => this.readingOf(end));
      const date = commonDate(ends.map((end) => end.date ?? '')) || null;
      const faulty = ends.find(({ problem }) => problem !== null);
      return faulty ? { ...faulty, date } : { date, problem: date ? null : 'no-year', candidates: date ? [date] : [] };
    }
    const candidates = spelling.type === 'ordered' ? this.candidatesOf(spelling) : spelling.date ? [spelling.date] : [];
    if (candidates.length > 0 && candidates.every((date) => date > this.today))
      return { date: null, problem: 'future', candidates };
    if (spelling.type === 'fixed' && spelling.problem)
      return { date: spelling.date, problem: spelling.problem, candidates: [] };
    return { date: commonDate(candidates), problem: candidates.length > 1 ? 'ambiguous' : null, candidates };
  }
}

/** What is certain of a date that stands alone. */
export function readDate(text: string, options?: DateOptions): string | null {
  return new FileDates([text], options).read(text).date;
}
