import { foldedText } from './name-key';

export const ADULT_AGE = 18;

/** `mixed` holds children and adults, as U20 does. */
export type AgeGroup = 'child' | 'mixed' | 'adult';

/** U12, under 12, and the same with a letter for the sex, as in F10 or GU12. */
const UNDER =
  /(?:^|[^a-z\d])(?:[bfglmw]?u|under|unter|sub|[bdfghjlmw])[ .-]?(\d\d?)(?!\d)|(\d\d?) ?(?:ev(?:es)? alatt|and under)/;
const OVER =
  /(?:^|[^a-z\d])(?:s|o|over|u?e)[ .-]?(?:1[89]|[2-9]\d)(?!\d)|(?:^|\D)(?:1[89]|[2-9]\d) ?(?:\+|[-–] ?[2-9]\d$)|\+ ?[2-9]\d/;
/** English, Hungarian, German, Dutch, French, Spanish and Italian. */
const CHILD_WORD = new RegExp(
  String.raw`\b(?:junior|juvenil|youth|child|kids?\b|girls?\b|boys?\b|minors?\b|school|cadet|ifi\b|ifik\b|ifjusagi|serdulo|gyer[em]|kolyok|kadet|` +
    String.raw`le?any(?:ok)?\b|fiuk?\b|ovodas|ovis|iskolas|utanpotlas|kiskoru|[iv]+\W* ?(?:kcs|korcsoport)|jugend|schuler|kind(?:er)?\b|madchen|` +
    String.raw`jeugd|pupil|jeune|poussin|benjamin|minime|enfant|infantil|alevin|giovan(?:e|i|il\w+|issim\w+)\b|ragazz)`,
);
const MIXED_WORD = /\b(?:student|diak|tanulo)/;
const ADULT_WORD =
  /\b(?:adult|senior|szenior|veteran|vets?\b|felnott|nyugdijas|erwachsen|volwassen|wom[ae]n|ladies|men\b|noi\b|ferfi|damen|herren)/;
const LOWEST_LIMIT = 5;

/** What a label such as "U12 lány" or "serdülő" says of a person's age. Null where it says nothing. */
export function ageGroupOf(label: string): AgeGroup | null {
  const text = foldedText(label);
  const limit = Number(UNDER.exec(text)?.slice(1).find(Boolean));
  if (limit >= LOWEST_LIMIT && limit <= ADULT_AGE) return 'child';
  if (CHILD_WORD.test(text)) return 'child';
  if ((limit > ADULT_AGE && limit < 30) || MIXED_WORD.test(text)) return 'mixed';
  return limit >= 30 || OVER.test(text) || ADULT_WORD.test(text) ? 'adult' : null;
}
