import { wordsOfName } from './name-spellings';

const CYRILLIC = new Map(
  'аa бb вv гg ґg дd еe єe жzh зz иi іi кk лl мm нn оo пp рr сs тt уu фf хh цc чch шsh щsh ъ ыi ь эe юiu яia јj љl њn ћc ђd џdz'
    .split(' ')
    .map((pair) => [pair.charAt(0), pair.slice(1)]),
);
/** What the languages of Europe write differently for much the same sound. */
const SOUNDS: readonly (readonly [RegExp, string])[] = [
  [/x/g, 'ks'],
  [/ph|ff$|w/g, 'v'],
  [/f/g, 'v'],
  [/ck|q|c(?=[aoulr])/g, 'k'],
  [/t?s?[cz][hsz]?|t?s[hz]?|kh/g, 's'],
  [/[jy]/g, 'i'],
  [/h/g, ''],
  [/ou/g, 'u'],
  [/([aou])e/g, '$1'],
  [/ie/g, 'e'],
  [/(.)\1+/g, '$1'],
];
const MOST_WORDS = 6;
/**
 * The most candidates that a name is compared with. With no limit, the cost would grow with the square of the names.
 */
const MOST_COMPARED = 100;

interface Word {
  readonly text: string;
  readonly sound: string;
}

function isNumbered(text: string): boolean {
  return /\d/.test(text);
}

function wordsIn(name: string): Word[] {
  return wordsOfName(name)
    .slice(0, MOST_WORDS)
    .map((written) => {
      const text = written.replace(/\p{Script=Cyrillic}/gu, (letter) => CYRILLIC.get(letter) ?? letter);
      const sound = isNumbered(text) ? text : SOUNDS.reduce((word, [from, to]) => word.replace(from, to), text);
      return { text, sound: sound || text };
    });
}

/** Whether two words differ by one typo: a letter added, dropped or changed, or two letters swapped. */
function isSlip(first: string, second: string): boolean {
  if (Math.max(first.length, second.length) < 4 || Math.abs(first.length - second.length) > 1) return false;
  let at = 0;
  while (at < first.length && first[at] === second[at]) at++;
  const restEqual = (one: number, other: number): boolean => first.slice(at + one) === second.slice(at + other);
  const swapped = first[at] === second[at + 1] && first[at + 1] === second[at];
  return restEqual(1, 1) || restEqual(1, 0) || restEqual(0, 1) || (swapped && restEqual(2, 2));
}

/** 0 for the same word, and more the less alike they are. */
function gapBetween(first: Word, second: Word): number {
  if (first.text === second.text) return 0;
  if (isNumbered(first.text) || isNumbered(second.text)) return Infinity;
  if (first.sound === second.sound) return 1;
  const [short, long] = first.text.length < second.text.length ? [first, second] : [second, first];
  if (long.text.startsWith(short.text) || (short.text.length <= 2 && long.sound.startsWith(short.sound))) return 2;
  return isSlip(first.text, second.text) || isSlip(first.sound, second.sound) ? 2 : Infinity;
}

/** Each word of the shorter name needs a word of its own in the longer. */
function gapOfNames(shorter: readonly Word[], longer: readonly Word[]): number {
  const [word, ...rest] = shorter;
  if (!word) return longer.length;
  let least = Infinity;
  for (const other of longer) {
    const gap = gapBetween(word, other);
    if (gap >= least) continue;
    const left = longer.filter((each) => each !== other);
    least = Math.min(least, gap + gapOfNames(rest, left));
  }
  return least;
}

/** Index keys, each a whole word plus the first or last letter of another word. One typo cannot change both letters. */
function pairKeys(words: readonly Word[]): string[] {
  return words.flatMap((whole) =>
    words.flatMap((other) => {
      if (other === whole || whole.text.length < 2) return [];
      const marks = isNumbered(other.text)
        ? [other.text]
        : [`<${other.text.charAt(0)}`, `<${other.sound.charAt(0)}`, `>${other.sound.slice(-1)}`];
      return marks.map((mark) => `${whole.sound} ${mark}`);
    }),
  );
}

/** Index keys for a name whose words are run together, as in a user name or in "Vanderwielen". */
function runTogether(words: readonly Word[]): string[] {
  const texts = words.map(({ text }) => text);
  return texts.map((_, at) => `=${[...texts.slice(at), ...texts.slice(0, at)].join('')}`);
}

/** Finds the names that may be another way to write one: initials, a middle name, a slip or another transliteration. */
export class NearNames<Person> {
  private readonly byKey = new Map<string, { readonly person: Person; readonly words: readonly Word[] }[]>();

  add(person: Person, name: string): void {
    const entry = { person, words: wordsIn(name) };
    const { words } = entry;
    const alone = words.map(({ sound }) => (words.length === 1 ? `!${sound}` : sound));
    for (const key of new Set([...pairKeys(words), ...runTogether(words), ...alone])) {
      const entries = this.byKey.get(key);
      if (!entries) this.byKey.set(key, [entry]);
      else if (entries.length < MOST_COMPARED) entries.push(entry);
    }
  }

  /** The nearest first. */
  of(name: string): Person[] {
    const words = wordsIn(name);
    const under = (keys: string[]): { person: Person; words: readonly Word[] }[] => [
      ...new Set([...new Set(keys)].flatMap((key) => this.byKey.get(key) ?? [])),
    ];
    const whole = words.filter(({ text }) => text.length > 2).map(({ sound }) => sound);
    const keys = [...(words.length === 1 ? whole : pairKeys(words)), ...whole.map((sound) => `!${sound}`)];
    const alike = under(keys)
      .map(({ person, words: own }) => ({
        person,
        gap: own.length < words.length ? gapOfNames(own, words) : gapOfNames(words, own),
      }))
      .filter(({ gap }) => gap < Infinity)
      .sort((first, second) => first.gap - second.gap);
    return [...new Set([...under(runTogether(words)), ...alike].map(({ person }) => person))];
  }
}
