/** Letters that Unicode does not split into a base and an accent. */
const PLAIN_LETTERS: Readonly<Record<string, string>> = {
  ø: 'o',
  ł: 'l',
  đ: 'd',
  ð: 'd',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  þ: 'th',
};

/** In lower case, without accents. */
export function foldedText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{M}/gu, '')
    .replace(/\p{L}/gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** The same for spellings of a name that differ only in case, accents, punctuation or the order of its parts. */
export function nameKey(name: string): string {
  const plain = foldedText(name);
  return (plain.match(/[\p{L}\p{N}]+/gu) ?? [plain.trim()]).sort().join(' ');
}

/** A name key in which ü, ue and u are all one, as are ö and ä with their other spellings. */
export function looseKey(key: string): string {
  return key.replace(/([aou])e/g, '$1');
}

/** Whether each part of what was typed is found in the name. */
export function nameFits(name: string, typed: string): boolean {
  const key = nameKey(name);
  return nameKey(typed)
    .split(' ')
    .every((part) => key.includes(part) || looseKey(key).includes(looseKey(part)));
}

/** Whether the name has every word of the part, and more. */
export function isPartOfName(name: string, part: string): boolean {
  const [words, wanted] = [nameKey(name).split(' '), nameKey(part).split(' ')];
  return wanted.length < words.length && wanted.every((word) => words.includes(word));
}
