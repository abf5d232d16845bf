import { foldedText } from './name-key';

/** How a letter is written where accents cannot be typed, besides without its accent. */
const SPELLED_OUT: Readonly<Record<string, string>> = {
  ä: 'ae',
  ö: 'oe',
  ő: 'oe',
  ø: 'oe',
  ü: 'ue',
  ű: 'ue',
  å: 'aa',
  đ: 'dj',
};
/** "Jr." and "ifj." are no titles: they tell a son from his father. */
const TITLE = /^(drs?|prof|mag|dipl|phd|mrs?|ms|miss|herr|frau|sir|w?[gfcn]m|wim|gmi|mf)$/i;
/** These are names too, unless they are in capitals or end in a dot. */
const TITLE_OR_NAME = /(^|[^\p{L}\p{N}])(?:IM|MI|[Ii]ng\.|[Ii]r\.|[Mm]ed\.)(?![\p{L}\p{N}])/gu;
const JOINERS = /['’‘`´ʼ‐‑-]/g;
const ASCII = /^[ -~]*$/;

function wordsOf(text: string): string[] {
  return (ASCII.test(text) ? text.toLowerCase() : foldedText(text)).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Folded and in their order. Titles go where two words stay, since the "CM" of "CM Smith" may be initials. */
export function wordsOfName(name: string): string[] {
  const words = wordsOf(name.replace(TITLE_OR_NAME, '$1 ')).filter((word) => !TITLE.test(word));
  return words.length >= 2 ? words : wordsOf(name);
}

/**
 * Two names are equal when they share one of these. So Jörg is both Jorg and Joerg, while Michael, who has no accent to
 * spell out, is not Michal.
 */
export function spellingsOf(name: string): string[] {
  const text = name.normalize('NFC');
  const spelledOut = text.replace(/[äöőøüűåđ]/giu, (letter) => SPELLED_OUT[letter.toLowerCase()] ?? letter);
  const texts = new Set([text, spelledOut].flatMap((each) => [each, each.replace(JOINERS, '')]));
  const keys = [...texts].flatMap((each) => [wordsOf(each), wordsOfName(each)]).map((words) => words.sort().join(' '));
  return [...new Set(keys.map((key) => key || text.trim()))].filter(Boolean);
}
