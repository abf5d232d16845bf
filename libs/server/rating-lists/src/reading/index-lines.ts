import type { FideSpeed, ListedPlayer } from '@scorebook/contracts';
import { TITLES } from '@scorebook/domain/federation';
import { foldedText, looseKey } from '@scorebook/domain/names';
import { checked, type Written } from './written-player';

// A list is kept as sorted lines of text: one for each player, under the id, and one for each word of each name.

const ID_DIGITS = 11;
const MOST_WORDS = 8;
const [RATING, K, YEAR] = [/^([0-3]?\d{1,3})$/, /^\d{1,3}$/, /^(0+|\d{4})$/];
/** As older lists write them. */
const SHORT_TITLES = new Map(
  Object.entries({ G: 'GM', M: 'IM', WG: 'WGM', F: 'FM', WM: 'WIM', C: 'CM', WF: 'WFM', WC: 'WCM' }),
);

export function idKey(id: string): string {
  return `#${id.padStart(ID_DIGITS, '0')}\t`;
}

/** As they are indexed and sought. Beyond the basic plane, JavaScript and PostgreSQL would sort differently. */
export function wordsOf(name: string): string[] {
  const plain = /^[ -~]*$/.test(name) ? name.toLowerCase() : foldedText(name).replace(/[\u{10000}-\u{10ffff}]/gu, '');
  return (looseKey(plain).match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, MOST_WORDS);
}

function titleIn({ title = '', w_title = '' }: Written): string {
  const held = [title, w_title].map((each) => SHORT_TITLES.get(each.toUpperCase()) ?? each.toUpperCase());
  return (title || w_title) && (TITLES.find((each) => held.includes(each)) ?? '');
}

function ratingsIn(written: Written, only: FideSpeed | null, line: number): string[] {
  return (['standard', 'rapid', 'blitz'] as const).flatMap((speed) => {
    if (only !== null && only !== speed) return ['', ''];
    const prefix =
      speed !== 'standard' && (only === null || `${speed}_rating` in written) ? (`${speed}_` as const) : '';
    const rating = Number(checked(written, `${prefix}rating`, RATING, line));
    return rating ? [String(rating), checked(written, `${prefix}k`, K, line)] : ['', ''];
  });
}

/** `only` is the speed of a list that has one. */
export function indexLinesOf(written: Written, only: FideSpeed | null, line: number): string[] {
  const id = checked(written, 'fideid', /^0*[1-9]\d{0,10}$/, line).replace(/^0+/, '');
  const name = (written.name ?? '').slice(0, 200).replace(/[\p{Cc}\p{Cs}]/gu, ' ');
  const year = Number(checked(written, 'birthday', YEAR, line));
  const ratings = ratingsIn(written, only, line);
  const record = [
    name,
    checked(written, 'country', /^[a-z]{3}$/i, line).toUpperCase(),
    checked(written, 'sex', /^[mfw]$/i, line)
      .toLowerCase()
      .replace('f', 'w'),
    titleIn(written),
    year >= 1900 && year < 2100 ? year : '',
    ...ratings,
    (written.o_title ?? '').slice(0, 60).replace(/[^A-Za-z,]/g, ''),
    /i/i.test(written.flag ?? '') ? 'i' : '',
  ];
  const [words, strength] = [wordsOf(name), ratings[0] || ratings[2] || ratings[4]];
  // The name from each of its words on, so that any word leads to it. An initial leads nowhere.
  const turned = words.flatMap((word, at) =>
    at > 0 && word.length < 2
      ? []
      : `${[...words.slice(at), ...words.slice(0, at)].join(' ')} \t${id}\t${at}\t${strength}`,
  );
  return [idKey(id) + record.join('\t'), ...turned];
}

export function playerIn(line: string): ListedPlayer {
  const [key = '', name = '', federation, sex, title, born, standard, sk, rapid, rk, blitz, bk, other, flag] =
    line.split('\t');
  const number = (text?: string): number | null => Number(text) || null;
  return {
    id: key.replace(/^#0*/, ''),
    name,
    federation: federation || null,
    sex: sex === 'm' || sex === 'w' ? sex : null,
    title: TITLES.find((each) => each === title) ?? null,
    born: number(born),
    ratings: { standard: number(standard), rapid: number(rapid), blitz: number(blitz) },
    k: { standard: number(sk), rapid: number(rk), blitz: number(bk) },
    otherTitles: other?.split(',').filter(Boolean) ?? [],
    inactive: flag === 'i',
  };
}

export interface NameLine {
  readonly id: string;
  readonly words: readonly string[];
  /** The line starts with the family name. */
  readonly leads: boolean;
  readonly rating: number;
}

export function nameIn(line: string): NameLine {
  const [words = '', id = '', at, rating] = line.split('\t');
  return { id, words: words.trimEnd().split(' '), leads: at === '0', rating: Number(rating) };
}
