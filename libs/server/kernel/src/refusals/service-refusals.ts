import type { LogDamaged } from '@scorebook/event-store';
import { RefusalError, refuser, type Params } from '@scorebook/games-core';

const REFUSALS = {
  'not-ready': ['unavailable', 'The server is starting or stopping. Try again in a moment.'],
  'database-unavailable': [
    'unavailable',
    'The server cannot reach its database, so this may or may not have been recorded. Try again in a moment.',
  ],
  'disk-full': ['unavailable', 'The server’s disk is full. Ask an admin to free some space, and try again.'],
  'log-damaged': [
    'unavailable',
    'The club’s log is damaged at event {position}, so nothing more is recorded. Keep results on paper, and ask an admin to restore the latest backup.',
  ],
  'data-damaged': [
    'unavailable',
    'Part of the club’s data is damaged, so this cannot be read. Ask an admin to restore the latest backup.',
  ],
  'too-many-downloads': ['throttled', '{most} such files are being downloaded already. Try again in a minute.'],
  'backups-off': ['conflict', 'This club takes no backups by itself. Download one instead.'],
} as const;

const refuse = refuser(REFUSALS, {
  'not-ready': 'A szerver éppen indul vagy leáll. Próbáld újra kicsit később.',
  'database-unavailable':
    'A szerver nem éri el az adatbázisát, ezért nem biztos, hogy ezt rögzítette. Próbáld újra kicsit később.',
  'disk-full':
    'A szerver lemeze megtelt. Kérj meg egy adminisztrátort, hogy szabadítson fel helyet, majd próbáld újra.',
  'log-damaged':
    'A klub naplója megsérült (az első hibás esemény: {position}), ezért semmit sem rögzít. Írjátok papírra az eredményeket, és kérj meg egy adminisztrátort, hogy állítsa vissza a legutóbbi mentést.',
  'data-damaged':
    'A klub adatainak egy része megsérült, ezért ez nem olvasható. Kérj meg egy adminisztrátort, hogy állítsa vissza a legutóbbi mentést.',
  'too-many-downloads': 'Már {most} ilyen fájl letöltése folyik. Próbáld újra egy perc múlva.',
  'backups-off': 'Ez a klub nem készít magától mentést. Tölts le egyet.',
});

export function serviceRefusal(code: keyof typeof REFUSALS, params?: Params): RefusalError {
  return new RefusalError(refuse(code, params).refusal);
}

export function logDamaged({ position }: LogDamaged): RefusalError {
  return serviceRefusal('log-damaged', { position });
}
