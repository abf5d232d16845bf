import { ageGroupOf } from '@scorebook/domain';
import { filled, mostOf, plain, type Row } from '@scorebook/files';

/** Whole words only: Child and Senior are family names too, so one other word makes a person of the row. */
const LABEL_WORD = new RegExp(
  `^(${[
    'seniors?|juniors?|adults?|veterans?|youths?|cadets|children|kids|boys|girls|ladies|women|men|students|beginners|advanced',
    'members|players|guests|visitors|reserves|officials|committee|coaches|honorary|life|new|former|(in)?active|others?|under|over',
    'felnott(ek)?|ifjusagi(ak)?|ifik?|juniorok|sz?eniorok|szenior|serdulok?|gyer(m)?ek(ek)?|fiuk|le?anyok|nok|noi|ferfi(ak)?',
    'kezdok?|haladok?|tagok|jatekosok|versenyzok|vendegek|tartalekok|tiszteletbeli|partolo|igazolt|nyugdijasok|diakok|uj',
    'senioren|junioren|jugend(liche)?|erwachsene|kinder|schuler|damen|herren|frauen|(ehren)?mitglieder|aktive?|passive?|gaste',
    'jeugd|(ere|jeugd)?leden|volwassenen|dames|heren|jeunes|adultes|membres|adultos|infantiles|juveniles|socios|adulti|giovani|soci',
  ].join('|')})$`,
);
/** These take a letter or a number, as in "Team A". */
const GROUP_WORD = /^(team|group|section|division|class|squad|csapat|csoport|osztaly|mannschaft|gruppe|groep|equipe)$/;
const FILLER = /^(\d+(st|nd|rd|th|s)?|[a-z]{1,2}\d\d?s?|and|es|und|en|first|second|third)$/;

function isKnownLabel(text: string): boolean {
  const words = plain(text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const grouped = words.some((word) => GROUP_WORD.test(word));
  const rest = words.filter((word) => !LABEL_WORD.test(word) && !GROUP_WORD.test(word));
  return (
    rest.every((word) => FILLER.test(word) || (grouped && /^([a-z]|[ivx]+)$/.test(word))) &&
    (rest.length < words.length || (/^u ?-?\d/i.test(text) && ageGroupOf(text) !== null))
  );
}

/** The text of a row that heads a part of the list, such as "Seniors" or "Team A:". */
export function labelIn(row: Row): string | null {
  const [text, other] = filled(row);
  if (text === undefined || other !== undefined) return null;
  return /\p{L}:$/u.test(text) || isKnownLabel(text) ? text.replace(/:$/, '') : null;
}

/** Where members have two names and some details, one word alone on its row is worth a look. */
export function lonelyWordTest(body: readonly Row[], nameIn: (row: Row) => string): (row: Row) => boolean {
  const applies = mostOf(body, (row) => filled(row).length > 1 && nameIn(row).includes(' '));
  return (row) => applies && filled(row).length === 1 && !nameIn(row).includes(' ');
}
