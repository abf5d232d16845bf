import { FileDates, type DateOrder } from '@scorebook/calendar';
import { isMinor } from '@scorebook/domain';

const EARLIEST = '1900';

export interface BirthDate {
  /** The year alone where no more is certain. That is enough to protect a junior. */
  readonly born: string | null;
  /** One for a sound date, none for an impossible one, and several for an ambiguous one. */
  readonly candidates: readonly string[];
}

/** The birth dates of one file. */
export class BirthDates {
  readonly dependOnOrder: boolean;
  private readonly dates: FileDates;

  constructor(
    column: readonly string[],
    private readonly today: string,
    order?: DateOrder,
  ) {
    this.dates = new FileDates(column, { today, order, lastYear: Number(today.slice(0, 4)), dotsMeanDayFirst: true });
    this.dependOnOrder = this.dates.reading !== undefined;
  }

  /** A date that cannot be read, or that can be read as a child's, counts. */
  mayBeChilds(value: string): boolean {
    if (/^[\s?./0-]*$/.test(value)) return false;
    const { born, candidates } = this.read(value);
    const readings = born === null ? candidates : [born];
    return readings.length === 0 || readings.some((each) => isMinor(each, this.today));
  }

  read(value: string): BirthDate {
    const { date, candidates } = this.dates.read(value);
    // A member's birth date is a day or a year.
    const kept = (each: string): string => (each.length === 10 ? each : each.slice(0, 4));
    return {
      born: date !== null && date >= EARLIEST ? kept(date) : null,
      candidates: candidates.filter((each) => each >= EARLIEST && each <= this.today).map(kept),
    };
  }
}
