import { shortNameOf } from './short-name';

export const JUNIOR = 'junior';
export const MOST_CATEGORIES = 20;
const ADULT_AGE = 18;
const JUNIOR_LABEL = /^(junior|youth|ifi|ifjúsági|gyermek|u[ -]?(0?[6-9]|1[0-8]))$/;

/** What the club knows of a member besides the name. Only the categories are public. */
export interface Details {
  /** `2010-03-04`, or the year alone. */
  readonly born: string | null;
  readonly email: string | null;
  readonly phone: string | null;
  readonly outsideId: string | null;
  readonly outsideRating: number | null;
  readonly categories: readonly string[];
  /** What the public sees: null leaves it to the member's age, and false is the full name at any age. */
  readonly shortName: string | false | null;
  /** Known when a roster had it in a column of its own. It spares the short name a guess. */
  readonly givenName: string | null;
}

export const NO_DETAILS: Details = {
  born: null,
  email: null,
  phone: null,
  outsideId: null,
  outsideRating: null,
  categories: [],
  shortName: null,
  givenName: null,
};

/** With the year alone, a member stays a junior until the end of the year in which they turn 18. */
function isJunior({ born, categories }: Pick<Details, 'born' | 'categories'>, day: string): boolean {
  if (born === null) return categories.some((label) => JUNIOR_LABEL.test(label));
  return day.slice(0, 10) < `${Number(born.slice(0, 4)) + ADULT_AGE}${born.slice(4) || '-12-32'}`;
}

export function categoriesOn(details: Pick<Details, 'born' | 'categories'>, day: string): string[] {
  const labels = details.categories.filter((label) => label !== JUNIOR);
  return isJunior(details, day) ? [...labels, JUNIOR] : labels;
}

export function publicNameOf(name: string, details: Details, day: string): string {
  if (details.shortName !== null) return details.shortName || name;
  return isJunior(details, day) ? shortNameOf(name, details.givenName) : name;
}

/** Keeps all that `own` says, and takes the rest from `other`. A full date is better than its year. */
export function withGapsFilled(own: Details, other: Details): Details {
  return {
    born: own.born === null || other.born?.startsWith(own.born) ? other.born : own.born,
    email: own.email ?? other.email,
    phone: own.phone ?? other.phone,
    outsideId: own.outsideId ?? other.outsideId,
    outsideRating: own.outsideRating ?? other.outsideRating,
    categories: [...new Set([...own.categories, ...other.categories])].slice(0, MOST_CATEGORIES),
    shortName: own.shortName ?? other.shortName,
    givenName: own.givenName ?? other.givenName,
  };
}

export function sameDetails(first: Details, second: Details): boolean {
  const fields = Object.keys(NO_DETAILS) as (keyof Details)[];
  return fields.every((field) => JSON.stringify(first[field]) === JSON.stringify(second[field]));
}

function idKey(outsideId: string): string {
  return outsideId
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^0+/, '');
}

/** For the birth date and the outside id: true where both records have it and agree, false where they differ. */
export function agreements(first: Details, second: Details): boolean[] {
  const found: boolean[] = [];
  if (first.born && second.born) found.push(first.born.startsWith(second.born) || second.born.startsWith(first.born));
  if (first.outsideId && second.outsideId) found.push(idKey(first.outsideId) === idKey(second.outsideId));
  return found;
}
