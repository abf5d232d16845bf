import type { Sentence } from '@scorebook/games-core';
import type { z } from 'zod';

type Issue = z.core.$ZodIssue;

/** The fields that people type into. Any other is named as in the API. */
const FIELDS = new Map(
  Object.entries({
    name: 'név',
    clubName: 'a klub neve',
    username: 'felhasználónév',
    password: 'jelszó',
    reason: 'indoklás',
    rating: 'értékszám',
    rounds: 'fordulók',
    table: 'asztal',
    tables: 'asztalok',
    deadline: 'határidő',
    players: 'játékosok',
    score: 'pontszám',
    born: 'születési dátum',
    email: 'e-mail-cím',
    phone: 'telefonszám',
  }),
);

/** The contracts' own messages, where they say more than the kind of the issue does. */
const DEMANDS = new Map(
  Object.entries({
    'must not contain control characters': 'nem tartalmazhat vezérlőkaraktert',
    'must be an id that this club gave out': 'csak a klub által kiadott azonosító lehet',
    'must be a short word of letters, digits and hyphens':
      'csak betűkből, számjegyekből és kötőjelből álló rövid szó lehet',
    'must be a label of at most 30 letters and digits': 'legfeljebb 30 betűből és számjegyből állhat',
    'must be a date such as 2010-03-04, or a year': 'dátum (például 2010-03-04) vagy évszám legyen',
    'must be an e-mail address': 'e-mail-cím legyen',
  }),
);

const TYPES: Partial<Record<string, string>> = {
  string: 'szöveg',
  number: 'szám',
  int: 'egész szám',
  boolean: 'true vagy false',
  array: 'lista',
  tuple: 'lista',
};

const UNITS: Partial<Record<string, string>> = { string: ' karakter', array: ' elemű' };

/** zod's own Hungarian needs the input, which a finished issue no longer has, and leaves its type names in English. */
function hungarianDemand(issue: Issue): string {
  switch (issue.code) {
    case 'too_small':
      if (issue.origin === 'string' && issue.minimum === 1) return 'nem lehet üres';
      if (issue.inclusive === false) return `legyen nagyobb, mint ${issue.minimum}`;
      return `legalább ${issue.minimum}${UNITS[issue.origin] ?? ''} legyen`;
    case 'too_big':
      if (issue.inclusive === false) return `legyen kisebb, mint ${issue.maximum}`;
      return `legfeljebb ${issue.maximum}${UNITS[issue.origin] ?? ''} lehet`;
    case 'invalid_type':
      return `hiányzik, vagy nem ${TYPES[issue.expected] ?? 'objektum'}`;
    case 'invalid_value':
      return `csak ezek egyike lehet: ${issue.values.join(', ')}`;
    case 'unrecognized_keys':
      return `ismeretlen mezőt tartalmaz: ${issue.keys.join(', ')}`;
    case 'not_multiple_of':
      return `csak ${issue.divisor} többszöröse lehet`;
    case 'invalid_format':
      return issue.format === 'date' ? 'létező dátum legyen, például 2026-03-04' : 'formátuma nem megfelelő';
    default:
      return 'értéke nem megfelelő';
  }
}

/** Names the place and what is wrong there. */
export function describeIssue(issue: Issue): Sentence {
  const path = issue.path.map(String);
  const place = path.join('.') || 'the request';
  const field = FIELDS.get(path.at(-1) ?? '');
  // In a list, the path also tells which item it is.
  const named = field && issue.path.every((part) => typeof part === 'string') ? field : path.join('.') || 'a kérés';
  return {
    message: issue.message.startsWith('must')
      ? `${place} ${issue.message}`
      : `${place}: ${issue.message.replace(/^Invalid input: /, '')}`,
    hungarian: `${named} ${DEMANDS.get(issue.message) ?? hungarianDemand(issue)}`,
  };
}
