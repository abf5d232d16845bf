import { refuser } from '@scorebook/games-core';
import { RefusalError } from '../platform/refusals';

const REFUSALS = {
  'not-ready': ['unavailable', 'The server is starting or stopping. Try again in a moment.'],
  'database-unavailable': [
    'unavailable',
    'The server cannot reach its database, so this may or may not have been recorded. Try again in a moment.',
  ],
  'disk-full': ['unavailable', 'The server’s disk is full. Ask an admin to free some space, and try again.'],
  'backups-off': ['conflict', 'This club takes no backups by itself. Download one instead.'],
} as const;

const refuse = refuser(REFUSALS, {
  'not-ready': 'A szerver éppen indul vagy leáll. Próbáld újra kicsit később.',
  'database-unavailable':
    'A szerver nem éri el az adatbázisát, ezért nem biztos, hogy ezt rögzítette. Próbáld újra kicsit később.',
  'disk-full':
    'A szerver lemeze megtelt. Kérj meg egy adminisztrátort, hogy szabadítson fel helyet, majd próbáld újra.',
  'backups-off': 'Ez a klub nem készít magától mentést. Tölts le egyet.',
});

export function serviceRefusal(code: keyof typeof REFUSALS): RefusalError {
  return new RefusalError(refuse(code).refusal);
}
