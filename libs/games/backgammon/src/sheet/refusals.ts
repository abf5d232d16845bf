import { refuser } from '@scorebook/games-core';

export const refuseEntry = /* @__PURE__ */ refuser(
  {
    'unreadable-turn': ['malformed', 'Write the roll and its play, as in 53 8/3 6/3, or double, take or drop.'],
    'play-missing': ['rule', 'The roll {dice} has no play. Write its play first.'],
    'opening-roll-first': ['rule', 'A game starts with the opening roll, which cannot be a double.'],
    'entry-after-end': ['rule', 'This game is already over. Delete the entry, or write it in the next game.'],
    'set-up-is-final': ['rule', 'Each side needs at least one checker that is not yet borne off.'],
  },
  {
    'unreadable-turn': 'Írd be a dobást és a lépést, például 53 8/3 6/3, vagy ezt: dupla, elfogad, elutasít.',
    'play-missing': 'Ehhez a dobáshoz nincs lépés: {dice}. Előbb azt írd be.',
    'opening-roll-first': 'A játszma a kezdő dobással indul, és az nem lehet két egyforma szám.',
    'entry-after-end': 'Ez a játszma már véget ért. Töröld a bejegyzést, vagy írd a következő játszmához.',
    'set-up-is-final': 'Mindkét félnek kell legalább egy korong, amely még nincs kipakolva.',
  },
);
