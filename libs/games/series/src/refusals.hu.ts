export const SERIES_REFUSALS_HU = {
  'unsupported-variant':
    'A Scorebook nem ismeri ezt a változatot: „{variant}” ({kind}). Ezek közül választhatsz: {variants}.',
  'games-out-of-range': 'Egy mérkőzés legalább 1, legfeljebb {most} játszmából áll.',
  'position-is-final': 'Ebben az állásban a játszma már véget ért. Olyat állíts fel, amelyből lehet játszani.',
  'not-your-turn': 'Nem te jössz. Várd meg az ellenfeled lépését.',
  'no-game-in-play': 'Most nem folyik játszma.',
  'unknown-action': 'Ebben a játékban nincs ilyen művelet: „{type}”. Válassz a mérkőzésnél felsoroltak közül.',
  'move-missing': 'A művelethez kell egy „move” mező, legfeljebb {longest} karakteres szöveggel.',
  'no-draw-offer': 'Nincs döntetlenajánlat, amelyre válaszolhatnál.',
  'draw-offered-lately': 'Már ajánlottál döntetlent. Játssz tovább, mielőtt újra ajánlanál.',
  'draw-before-moves': 'Döntetlenben csak akkor lehet megegyezni, ha már mindkét játékos lépett.',
  'no-draw-to-claim':
    'Ebben az állásban egyik szabály szerint sem igényelhető döntetlen. Játssz tovább, vagy ajánlj döntetlent.',
  'impossible-score': '{games} játszmából nem jöhet ki ez az eredmény. A két szám összege legfeljebb {games}.',
  'score-contradicts-winner':
    'A pontszám nem egyezik az eredménnyel. A győztesnek több pontja van, döntetlennél pedig egyenlő.',
  'games-of-other-players':
    'A fájl {game}. játszmájában mások a játékosok, más a változat, vagy nincs eredmény. Olyan fájlt csatolj, amelyben csak ez a mérkőzés van.',
};
