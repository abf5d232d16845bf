import { HUNGARIAN_GIVEN_NAMES, OTHER_GIVEN_NAMES } from './given-names';
import { nameKey } from './name-key';

const HUNGARIAN_SPELLING = /[őű]|cs|sz|zs|gy/iu;
const TITLE = /^(dr|ifj|id|jr|sr|mr|ms|miss|w?[gifc]m)\.?$/iu;

function isGivenName(word: string): boolean {
  return HUNGARIAN_GIVEN_NAMES.has(nameKey(word)) || OTHER_GIVEN_NAMES.has(nameKey(word));
}

function isCapitals(word: string): boolean {
  return word.length > 2 && word === word.toUpperCase() && word !== word.toLowerCase();
}

function startsWithFamilyName(first: string, last: string): boolean {
  if (isCapitals(first) !== isCapitals(last)) return isCapitals(first);
  if (isGivenName(first) !== isGivenName(last)) return isGivenName(last);
  // Many Hungarian family names are given names too, as in László Bence.
  if (isGivenName(first)) return [first, last].every((word) => HUNGARIAN_GIVEN_NAMES.has(nameKey(word)));
  return HUNGARIAN_SPELLING.test(`${first} ${last}`);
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

/** A given name and the family name's initial, in the order of the full name: "Anna K." or "K. Anna". */
export function shortNameOf(name: string, givenName: string | null = null): string {
  const words = wordsOf(name.replace(/\([^()]*\)/g, ' '));
  const [first = '', last = first] = [words[0], words.at(-1)];
  if (words.length < 2) return name;

  const known = wordsOf(givenName ?? name.split(',')[1] ?? '').find((word) => words.includes(word));
  if (known === undefined ? !startsWithFamilyName(first, last) : known === first) return `${first} ${initialOf(last)}`;
  return `${initialOf(first)} ${known ?? last}`;
}
