export type Messages = Readonly<Record<string, string>>;

/** Four words in a row, outside any argument, are a sentence that nobody has translated. */
const SENTENCE = /(?:^|\s)(?:[a-z]+ ){3}[a-z]+/;

/** What keeps a translated catalogue from standing in for the English one. */
export function differences(
  english: Messages,
  translated: Messages,
  argumentsOf: (message: string) => string[],
): string[] {
  const listed = (message: string): string => [...new Set(argumentsOf(message))].sort().join(' ');
  return Object.keys({ ...english, ...translated }).flatMap((key) => {
    const [original, translation] = [english[key], translated[key]];
    if (original === undefined) return `${key} is surplus`;
    if (!translation) return `${key} is missing`;
    if (translation === original && SENTENCE.test(original)) return `${key} is still English`;
    const [wanted, given] = [listed(original), listed(translation)];
    // The English comes from outside the catalogue, as zod's does, so a translation has arguments of its own.
    if (original === '{english}') return [];
    return wanted === given ? [] : `${key} takes [${given}], not [${wanted}]`;
  });
}
