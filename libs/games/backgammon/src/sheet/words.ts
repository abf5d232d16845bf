export type CubeWord = 'double' | 'take' | 'drop' | 'beaver';

/** Any prefix of these is accepted, since the position allows only one of the actions that begin alike. */
const SPELLINGS: Readonly<Record<CubeWord, readonly string[]>> = {
  double: ['doubles', 'redoubles', 'duplázás', 'duplazas', 'dupla'],
  take: ['takes', 'accepts', 'elfogadja', 'elfogadás', 'elfogadas'],
  drop: ['drops', 'passes', 'passzol', 'elutasítja', 'elutasítás', 'elutasitas'],
  beaver: ['beavers'],
};

/** Those of the words that a text begins. A cube value after it, as in `Doubles => 2`, is ignored. */
export function wordsBegun(text: string, words: readonly CubeWord[]): CubeWord[] {
  const typed = text.toLowerCase().replace(/(\p{L})[\s=>:]+\d+$/u, '$1');
  return words.filter((word) => SPELLINGS[word].some((spelling) => spelling.startsWith(typed)));
}

export const CUBE_WORDS: readonly CubeWord[] = ['double', 'take', 'drop', 'beaver'];
