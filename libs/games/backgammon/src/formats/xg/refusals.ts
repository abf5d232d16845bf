import { refuser, type Refuse } from '@scorebook/games-core';

const XG_REFUSALS = {
  'xg-damaged': [
    'rule',
    'This eXtreme Gammon file is damaged or cut short: the fault is in its {part}. Save or copy it again.',
  ],
  'xg-too-large': [
    'too-large',
    'This eXtreme Gammon file unpacks to more than the limit of {limit} MB. Export it there as text (.mat).',
  ],
  'xg-too-new': [
    'rule',
    'This eXtreme Gammon file has version {version}, and {newest} is the newest that can be read. Export the match there as text (.mat).',
  ],
  'xg-position': [
    'rule',
    'This eXtreme Gammon file holds a single position (.xgp), not a match. Save the whole match as .xg.',
  ],
  'xg-variant': ['rule', 'This eXtreme Gammon file is of {variant}. Only standard backgammon can be read.'],
} as const;

const XG_REFUSALS_HU = {
  'xg-damaged': 'Ez az eXtreme Gammon-fájl sérült vagy csonka. A hiba helye: {part}. Mentsd el vagy másold át újra.',
  'xg-too-large':
    'Ez az eXtreme Gammon-fájl kibontva nagyobb a megengedettnél ({limit} MB). Exportáld ott szövegként (.mat).',
  'xg-too-new':
    'Ennek az eXtreme Gammon-fájlnak a verziója {version}, a legújabb olvasható pedig {newest}. Exportáld ott a mérkőzést szövegként (.mat).',
  'xg-position':
    'Ez az eXtreme Gammon-fájl egyetlen állást tartalmaz (.xgp), nem mérkőzést. Mentsd el az egész mérkőzést .xg-fájlként.',
  'xg-variant': 'Ebben az eXtreme Gammon-fájlban a játék {variant}. Csak a hagyományos backgammon olvasható be.',
};

const PARTS = { archive: 'archívum', index: 'tartalomjegyzék', records: 'rekordok', 'match header': 'fejléc' };

export const UNKNOWN_VARIANT = 'an unknown variant';

export const refuse: Refuse<keyof typeof XG_REFUSALS> = /* @__PURE__ */ refuser(XG_REFUSALS, XG_REFUSALS_HU, {
  part: PARTS,
  variant: { [UNKNOWN_VARIANT]: 'egy ismeretlen változat' },
});

export function damaged(part: keyof typeof PARTS): ReturnType<typeof refuse> {
  return refuse('xg-damaged', { part });
}
