import { ADULT_AGE, ageGroupOf } from './age-groups';
import { distinctRatings, type FederationDetails } from './federation-details';
import { shortNameOf } from './short-name';

export const JUNIOR = 'junior';
export const MOST_CATEGORIES = 20;

/** What the club knows of a member besides the name. Only the categories are public. */
export interface Details extends FederationDetails {
  /** `2010-03-04`, or the year alone. */
  readonly born: string | null;
  readonly email: string | null;
  readonly phone: string | null;
  /** Of no stated source, so it is never reported as a FIDE id. */
  readonly outsideId: string | null;
  readonly categories: readonly string[];
  /**
   * Used when there is no birth date: true for someone who may be a child, and false where an official has said not.
   */
  readonly child: boolean | null;
  /** What the public sees: null leaves it to the member's age, and false is the full name at any age. */
  readonly shortName: string | false | null;
  /** From a roster or an official, so that the short name need not guess which word it is. */
  readonly givenName: string | null;
}

export const NO_DETAILS: Details = {
  born: null,
  email: null,
  phone: null,
  outsideId: null,
  outsideRating: null,
  categories: [],
  child: null,
  shortName: null,
  givenName: null,
  fideId: null,
  nationalId: null,
  fideName: null,
  title: null,
  federation: null,
  sex: null,
  club: null,
  outsideRatings: [],
};

type Age = Pick<Details, 'born' | 'categories' | 'child'>;

/** With the year alone, a person stays a minor until the end of the year in which they turn 18. */
export function isMinor(born: string, day: string): boolean {
  return day.slice(0, 10) < `${Number(born.slice(0, 4)) + ADULT_AGE}${born.slice(4) || '-12-32'}`;
}

function isJunior({ born, categories, child }: Age, day: string): boolean {
  if (born !== null) return isMinor(born, day);
  return child !== false && categories.some((label) => ageGroupOf(label) === 'child');
}

/** True also in doubt, which is enough to shorten a public name. Junior prizes need certainty, and do not use this. */
export function mayBeChild(age: Age, day: string): boolean {
  if (age.born !== null) return isJunior(age, day);
  return age.child ?? age.categories.map(ageGroupOf).some((group) => group === 'child' || group === 'mixed');
}

export function categoriesOn(age: Age, day: string): string[] {
  const labels = age.categories.filter((label) => label !== JUNIOR);
  return isJunior(age, day) ? [...labels, JUNIOR] : labels;
}

export function publicNameOf(name: string, details: Details, day: string): string {
  if (details.shortName !== null) return details.shortName || name;
  return mayBeChild(details, day) ? shortNameOf(name, details.givenName) : name;
}

/** Keeps all that `own` says, and takes the rest from `other`. A full date is better than its year. */
export function withGapsFilled(own: Details, other: Details): Details {
  // What FIDE says of one id does not hold for another.
  const fide = own.fideId && other.fideId && own.fideId !== other.fideId ? NO_DETAILS : other;
  return {
    born: own.born === null || other.born?.startsWith(own.born) ? other.born : own.born,
    email: own.email ?? other.email,
    phone: own.phone ?? other.phone,
    outsideId: own.outsideId ?? other.outsideId,
    outsideRating: own.outsideRating ?? other.outsideRating,
    categories: [...new Set([...own.categories, ...other.categories])].slice(0, MOST_CATEGORIES),
    child: own.child ?? other.child,
    shortName: own.shortName ?? other.shortName,
    givenName: own.givenName ?? other.givenName,
    fideId: own.fideId ?? other.fideId,
    nationalId: own.nationalId ?? other.nationalId,
    fideName: own.fideName ?? fide.fideName,
    title: own.title ?? fide.title,
    federation: own.federation ?? fide.federation,
    sex: own.sex ?? other.sex,
    club: own.club ?? other.club,
    outsideRatings: distinctRatings([
      ...own.outsideRatings,
      ...other.outsideRatings.filter(({ source }) => source !== 'fide' || fide === other),
    ]),
  };
}

export function sameDetails(first: Details, second: Details): boolean {
  const fields = Object.keys(NO_DETAILS) as (keyof Details)[];
  return fields.every((field) => JSON.stringify(first[field]) === JSON.stringify(second[field]));
}
