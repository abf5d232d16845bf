import { USUAL_ENCODINGS } from './text';

export interface EncodingChoice {
  readonly name: string;
  readonly others: string[];
  readonly affected: string[];
}

/** Old programs for DOS, Unix and the Mac wrote the last ones, which are never detected. */
const OFFERED = [...USUAL_ENCODINGS, 'iso-8859-2', 'cp850', 'cp852', 'cp866', 'koi8-r', 'macintosh'];
const MOST_AFFECTED = 8;

/** For a preview: the encodings to offer, and some of the file's names that would read differently in them. */
export function encodingChoice(encoding: string, names: Iterable<string>): EncodingChoice {
  const affected = new Set<string>();
  const seen = new Set<string>();
  for (const name of names) {
    // One wrong letter gives an encoding away, so each name that is shown brings a new one.
    const letters = name.match(/\P{ASCII}/gu) ?? [];
    if (letters.some((letter) => !seen.has(letter))) affected.add(name);
    for (const letter of letters) seen.add(letter);
    if (affected.size === MOST_AFFECTED) break;
  }
  return { name: encoding, others: OFFERED.filter((other) => other !== encoding), affected: [...affected] };
}
