import { HUNGARIAN_FAMILY_NAMES, HUNGARIAN_GIVEN_NAMES, OTHER_GIVEN_NAMES } from './common-names';
import { nameKey } from './name-key';

export type NameOrder = 'given-first' | 'family-first';

const HUNGARIAN_SPELLING = /[őű]|cs|sz|zs|gy/iu;
const FOREIGN_FAMILY_NAME = /sch|th|w|ck|(?:son|sen|mann|ll?er|ner|ez|sk[iy]|ova?|es|ard|ton|ley)$/iu;
const TITLE = /^(dr|ifj|id|jr|sr|mr|ms|miss|w?[gifc]m)\.?$/iu;

function isGivenName(word: string): boolean {
  return HUNGARIAN_GIVEN_NAMES.has(nameKey(word)) || OTHER_GIVEN_NAMES.has(nameKey(word));
}

function isCapitals(word: string): boolean {
  return word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();
}

function isFamilyName(word: string): boolean {
  return HUNGARIAN_FAMILY_NAMES.has(nameKey(word));
}

/** The order of a name, where its capitals or its common names leave little doubt. */
function evidentOrder(first: string, last: string): NameOrder | null {
  if (isCapitals(first) !== isCapitals(last)) return isCapitals(first) ? 'family-first' : 'given-first';
  if (isFamilyName(first) !== isFamilyName(last)) return isFamilyName(first) ? 'family-first' : 'given-first';
  if (isGivenName(last)) return isGivenName(first) ? null : 'family-first';
  // Many Hungarian family names are given names too, as in László Mirkó. So a given name in first place settles the
  // order only if it, or the family name, is foreign.
  return OTHER_GIVEN_NAMES.has(nameKey(first)) || (isGivenName(first) && FOREIGN_FAMILY_NAME.test(last))
    ? 'given-first'
    : null;
}

function likelyOrder(first: string, last: string): NameOrder {
  const hungarian = isGivenName(first)
    ? [first, last].every((word) => HUNGARIAN_GIVEN_NAMES.has(nameKey(word)))
    : HUNGARIAN_SPELLING.test(`${first} ${last}`);
  return evidentOrder(first, last) ?? (hungarian ? 'family-first' : 'given-first');
}

function initialOf(word: string): string {
  return `${(/\p{L}/u.exec(word)?.[0] ?? '').toUpperCase()}.`;
}

function wordsOf(text: string): string[] {
  return text
    .normalize('NFC')
    .split(/[\s,]+/)
    .filter((word) => /\p{L}/u.test(word) && !TITLE.test(word));
}

function partsOf(name: string): string[] {
  return wordsOf(name.replace(/\([^()]*\)/g, ' '));
}

/** Null where the name alone does not show it. */
export function orderOfName(name: string): NameOrder | null {
  const [first, ...others] = partsOf(name);
  const last = others.at(-1);
  if (first === undefined || last === undefined) return null;
  return wordsOf(name.split(',')[1] ?? '').length > 0 ? 'family-first' : evidentOrder(first, last);
}

/** The word that the short name keeps, by the likeliest order unless one is given. A comma always decides. */
export function givenNameIn(name: string, order?: NameOrder): string | null {
  const words = partsOf(name);
  const [first = '', last = first] = [words[0], words.at(-1)];
  if (words.length < 2) return null;
  const afterComma = wordsOf(name.split(',')[1] ?? '').find((word) => words.includes(word));
  return afterComma ?? ((order ?? likelyOrder(first, last)) === 'given-first' ? first : last);
}

/** A given name and the family name's initial, in the order of the full name: "Anna K." or "K. Anna". */
export function shortNameOf(name: string, givenName: string | null = null): string {
  const words = partsOf(name);
  const given = wordsOf(givenName ?? '').find((word) => words.includes(word)) ?? givenNameIn(name);
  const [first = '', last = first] = [words[0], words.at(-1)];
  if (given === null || words.length < 2) return name;
  return given === first ? `${first} ${initialOf(last)}` : `${initialOf(first)} ${given}`;
}
