import { looseKey } from './name-key';

export { NearNames } from './near-names';

export function wholeWordsIn(key: string): string[] {
  return [...new Set(looseKey(key).match(/\p{L}{2,}/gu) ?? [])];
}

function holdsAll(words: readonly string[], others: readonly string[]): boolean {
  return others.every((word) => words.includes(word));
}

/** Each pair of a name's words in either order, run together as in a user name. */
function pairsOf(words: readonly string[]): string[] {
  const some = words.slice(0, 6);
  return some.flatMap((first) => some.flatMap((second) => (first === second ? [] : first + second)));
}

/** A word with another's initial, as in "Quarnik, A". */
function abbreviationsOf(words: readonly string[]): string[] {
  const some = words.slice(0, 6);
  return some.flatMap((word) => some.flatMap((other) => (word === other ? [] : `${word} ${other[0]}`)));
}

/** The one whole word of a name that otherwise has initials alone. */
export function loneWordIn(key: string): string | null {
  const [word, ...others] = wholeWordsIn(key);
  return word && others.length === 0 && /(^| )\p{L}( |$)/u.test(key) ? word : null;
}

/** Words to search by: the loose key of any namesake, or of this name with a typo, contains one of them. */
export function namesakeWords(key: string): string[] {
  const words = wholeWordsIn(key).slice(0, 6);
  return [...words, ...pairsOf(words)];
}

/** Finds who may be meant by a name: the same words, with a middle name more or less, run together or abbreviated. */
export class Namesakes<Person> {
  private readonly byPair = new Map<string, { readonly person: Person; readonly words: string[] }[]>();

  constructor(people: readonly Person[], keyOf: (person: Person) => string) {
    for (const person of people) {
      const words = wholeWordsIn(keyOf(person));
      for (const pair of [...pairsOf(words), ...abbreviationsOf(words)]) {
        const others = this.byPair.get(pair) ?? [];
        others.push({ person, words });
        this.byPair.set(pair, others);
      }
    }
  }

  of(key: string): Person[] {
    const words = wholeWordsIn(key);
    const initials = key.split(' ').flatMap((part) => (part.length === 1 ? `${words[0]} ${part}` : []));
    const found = (words.length === 1 ? [...words, ...initials] : pairsOf(words))
      .flatMap((pair) => this.byPair.get(pair) ?? [])
      .filter((other) => words.length === 1 || holdsAll(words, other.words) || holdsAll(other.words, words));
    return [...new Set(found.map(({ person }) => person))];
  }
}
