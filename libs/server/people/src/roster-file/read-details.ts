import { Category, MemberDetails, type RosterField } from '@scorebook/contracts';
import { distinctRatings, MOST_CATEGORIES, type Details, type OutsideRating, type FideSpeed } from '@scorebook/domain';
import { isNothing, labelsIn } from '@scorebook/files';
import { LIMITS, type Params } from '@scorebook/games-core';
import type { BirthDates } from '../ages/birth-dates';
import { anyIdAndRating } from '../names/details';
import { yearsIn } from './ages';
import {
  federationIn,
  fideIdIn,
  isFormOfAddress,
  ratingsIn,
  sexIn,
  titleIn,
  withoutDecimals,
} from './federation-cells';
import type { RosterCode } from './wording';

/** What a row has in the columns that hold this field. */
export type Cells = (field: RosterField) => string[];
type Report = (code: RosterCode, params: Params) => void;

const YES = /^(yes|y|true|igen|i|igaz|ja|x|1|✓)$/i;
const NO = /^(no|n|false|nem|hamis|nein)$/i;

/** Null for a cell that is no tick. */
export function tickIn(cell: string): boolean | null {
  return YES.test(cell) ? true : NO.test(cell) ? false : null;
}

/** What rating lists put around the figure: a German index as in 1650-42, a count of games, or a mark for a provisional one. */
const AROUND_RATING =
  /^(?:(?:elo|dwz|fide|ca\.?|kb\.?|[~(*]) ?)?(\d{3,4}) ?(?:[-–/] ?\d{1,3}|\([^()]{1,15}\)|p\d\d?|[a-z]|elo|dwz|fide|prov\.?|[*?)]+)?$/i;

function ratingOf(value: string): number | null {
  // No rating is under 5, so 1.850 and 1,850 have a thousands separator.
  const digits = value
    .normalize('NFKC')
    .replace(/^(\d)[ .,'’](\d{3})(?![\de])/i, '$1$2')
    .replace(AROUND_RATING, '$1')
    .replace(',', '.');
  const rating = /^\d+(\.\d+)?(e\+?\d+)?$/i.test(digits) ? Math.round(Number(digits)) : null;
  return MemberDetails.shape.outsideRating.safeParse(rating).data ?? null;
}

function categoriesOf(cells: readonly string[], report: Report): string[] {
  const kept = new Set<string>();
  for (const value of cells.flatMap(labelsIn)) {
    const label = Category.safeParse(value).data;
    if (label && kept.size < MOST_CATEGORIES) kept.add(label);
    else {
      report('bad-category', { value });
      if (kept.size === MOST_CATEGORIES) break;
    }
  }
  return [...kept];
}

function birthOf(value: string | null, dates: BirthDates, report: Report): string | null {
  if (value === null) return null;
  const { born, candidates } = dates.read(value);
  const [first, second] = candidates;
  if (first === undefined) report('bad-born', { value });
  else if (second !== undefined) report('date-ambiguous', { value, first, second });
  return born;
}

/** A value that cannot be read is reported and left out, and the member is kept. */
export function readDetails(name: string, cells: Cells, dates: BirthDates, report: Report, fIsMale = false): Details {
  const values: Cells = (field) => cells(field).filter((value) => !isNothing(value));
  const text = (field: RosterField): string | null => {
    const [value] = values(field);
    if (value === undefined) return null;
    if (value.length > LIMITS.nameLength) report('value-too-long', { value });
    else if (field !== 'outsideRating' && /^\d([.,]\d+)?e\+\d+$/i.test(value)) report('rounded-number', { value });
    else return value;
    return null;
  };
  const checked = <Value>(
    field: RosterField,
    code: RosterCode,
    read: (value: string) => Value | null,
  ): Value | null => {
    const value = text(field);
    const result = value === null ? null : read(value);
    if (value !== null && result === null) report(code, { value });
    return result;
  };
  const fideRating = (field: RosterField, speed: FideSpeed): OutsideRating[] => {
    const rating = checked(field, 'bad-rating', ratingOf);
    return rating === null ? [] : [{ kind: 'chess', speed, source: 'fide', rating }];
  };
  const [outsideId, nationalId, fideCell] = [text('outsideId'), text('nationalId'), text('fideId')];
  const fideId = fideCell === null ? null : fideIdIn(fideCell);
  const otherId = fideCell !== null && fideId === null && !/^0+$/.test(fideCell) ? fideCell : null;
  if (otherId !== null) report('bad-fide-id', { value: otherId });
  const shortName = text('shortName');
  const born = birthOf(text('born'), dates, report);
  const [tick] = values('child');
  const doubted = born === null && values('born').some((value) => dates.mayBeChilds(value));
  // Categories are public, and an age in years is not.
  const groups = values('ageGroup').filter((value) => yearsIn(value) === null && /\p{L}|\+/u.test(value));
  const details: Details = {
    born,
    email: checked('email', 'bad-email', (value) => MemberDetails.shape.email.safeParse(value).data ?? null),
    phone: text('phone'),
    outsideId: outsideId === null ? otherId : withoutDecimals(outsideId),
    outsideRating: checked('outsideRating', 'bad-rating', ratingOf),
    categories: categoriesOf([...values('categories'), ...groups], report),
    child: tick === undefined ? doubted || null : (tickIn(tick) ?? true),
    shortName: shortName === name ? false : shortName,
    givenName: text('givenName'),
    fideId,
    nationalId: nationalId && withoutDecimals(nationalId),
    fideName: text('fideName'),
    title: values('title').some(isFormOfAddress) ? null : checked('title', 'bad-title', titleIn),
    federation: checked('federation', 'bad-federation', federationIn),
    sex: checked('sex', 'bad-sex', (value) => sexIn(value, fIsMale)),
    club: text('club'),
    outsideRatings: distinctRatings([
      ...fideRating('fideStandard', 'standard'),
      ...fideRating('fideRapid', 'rapid'),
      ...fideRating('fideBlitz', 'blitz'),
      ...(checked('otherRatings', 'bad-ratings', ratingsIn) ?? []),
    ]),
  };
  // The club's own export repeats FIDE's id and rating in the columns that name no source.
  const repeated = anyIdAndRating({ ...details, outsideId: null, outsideRating: null });
  return {
    ...details,
    ...(details.outsideId === repeated.outsideId && { outsideId: null }),
    ...(details.outsideRating === repeated.outsideRating && { outsideRating: null }),
  };
}
