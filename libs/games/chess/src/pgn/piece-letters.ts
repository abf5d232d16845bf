import { catalogue, type Message } from '@scorebook/messages';
import type { WrittenMove } from '@scorebook/series';
import type { English } from '../messages';

const phrase = /* @__PURE__ */ catalogue<English, 'piece-letters'>('piece-letters');

export interface Language {
  readonly name: Message;
  /** King, queen, rook, bishop and knight. */
  readonly letters: string;
}

export const ENGLISH: Language = { letters: 'KQRBN', name: /* @__PURE__ */ phrase('en') };

/** Only R and B mean different pieces, and only between English and another language. */
const LANGUAGES: readonly Language[] = [
  ENGLISH,
  { letters: 'KDTLS', name: /* @__PURE__ */ phrase('de') },
  { letters: 'KVBFH', name: /* @__PURE__ */ phrase('hu') },
  { letters: 'KDTLP', name: /* @__PURE__ */ phrase('nl') },
  { letters: 'RDTFC', name: /* @__PURE__ */ phrase('fr') },
  { letters: 'RDTAC', name: /* @__PURE__ */ phrase('es') },
  { letters: 'RDTAC', name: /* @__PURE__ */ phrase('it') },
];

/** `E4` and `G1F3` are squares in capitals, and have no piece letter. */
const PIECE_MOVE = /^[A-Z](?![1-8][-x:]?[A-H][1-8])(?:[a-hA-H]?[1-8]?)[-xX:×]?[a-hA-H][1-8]/;
const PROMOTION = /([18][=/(]?)([A-Z])(?=\)?[+#]*$)/;

const SMALL_A = 0x61;

export function pieceLetterOf(move: string): string | undefined {
  return move.charCodeAt(0) < SMALL_A && PIECE_MOVE.test(move) ? move.charAt(0) : undefined;
}

export function inEnglish({ letters }: Language, move: string): string {
  const translated = (letter: string): string => ENGLISH.letters.charAt(letters.indexOf(letter)) || letter;
  const promoted = move.replace(PROMOTION, (_, rank: string, letter: string) => rank + translated(letter));
  return pieceLetterOf(move) ? translated(move.charAt(0)) + promoted.slice(1) : promoted;
}

function lettersIn(line: readonly WrittenMove[], withVariations: boolean, found = new Set<string>()): Set<string> {
  for (const { text, variations = [] } of line) {
    // Programs write promotions with English letters in any language, so those are no sign of English.
    for (const letter of [pieceLetterOf(text), PROMOTION.exec(text)?.[2]?.replace(/[QRBN]/, '')])
      if (letter) found.add(letter);
    if (withVariations) for (const variation of variations) lettersIn(variation, true, found);
  }
  return found;
}

function withFewestMissing(languages: readonly Language[], used: ReadonlySet<string>): Language[] {
  const missing = languages.map(({ letters }) => [...used].filter((letter) => !letters.includes(letter)).length);
  return languages.filter((_, index) => missing[index] === Math.min(...missing));
}

/** "Dutch or French" and "Spanish" make "Dutch, French or Spanish". */
function either(earlier: Message, last: Message): Message {
  return phrase('either', { first: earlier.code === 'either' ? phrase('list', earlier.params) : earlier, last });
}

/**
 * The languages that best fit the letters of a game and then those of its variations. Those that read
 * its letters alike are given as one, such as "Spanish or Italian".
 */
export function languagesOf(moves: readonly WrittenMove[]): readonly Language[] {
  if (moves.some(({ text }) => text.startsWith('N') || text.startsWith('Q'))) return [ENGLISH];
  const used = lettersIn(moves, true);
  const forMainLine = withFewestMissing(LANGUAGES, lettersIn(moves, false));
  const byMeaning = new Map<string, Language>();
  for (const language of withFewestMissing(forMainLine, used)) {
    const meaning = [...used].map((letter) => language.letters.indexOf(letter)).join();
    const alike = byMeaning.get(meaning);
    if (!alike) byMeaning.set(meaning, language);
    else if (alike !== ENGLISH)
      byMeaning.set(meaning, { letters: alike.letters, name: either(alike.name, language.name) });
  }
  // The variations may have been added in another language than the game's.
  return [...new Set([...byMeaning.values(), ...forMainLine.filter((language) => language === ENGLISH)])];
}

export function inAnyLanguage(move: string): string[] {
  return LANGUAGES.map((language) => inEnglish(language, move));
}
