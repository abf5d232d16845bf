export const DRAUGHTS_REFUSALS_HU = {
  'unknown-option': 'Nincs ilyen beállítás: „{option}”. Ezek közül választhatsz: {known}.',
  'bad-switch-option': 'Ennek a beállításnak true vagy false lehet az értéke: {option}.',
  'bad-number-option': 'Ennek a beállításnak 0 és {most} közötti egész szám lehet az értéke: {option}.',
  'ballot-needs-english': 'A sorsolt megnyitás az angol dámához tartozik. Ennél a játéknál kapcsold ki.',
  'ballot-with-position': 'A sorsolt megnyitás az alapállásból indul. Hagyd el a sorsolást vagy az állást.',
  'draw-moves-fixed':
    'Ebben a változatban a szabályok rögzítik, mikor döntetlen a játszma. Hagyd el a drawMoves beállítást.',
  'bad-depth': 'A mélység 0 és {most} közötti egész szám lehet.',

  'bad-fen': 'Az állás a lépésre következő félből és színenként egy listából áll, például: B:W18,24,K10:B12,K22.',
  'bad-fen-entry': 'Az állásnak ez a része nem értelmezhető: „{entry}”. A bábukat így írd: 18, K10, c3 vagy 31-50.',
  'square-used-twice': 'Az állásban két különböző bábu áll ezen a mezőn: {square}. Csak az egyiket hagyd meg.',
  'too-many-pieces': 'Ebben a változatban egy félnek legfeljebb {most} bábuja lehet. Vegyél le néhányat.',
  'no-columns': 'Oszlopok csak az oszlopos dámában és a laskában vannak. Hagyd el a zárójeleket.',
  'misplaced-parachutist':
    'Itt nem állhat ejtőernyős: {square}. Az ejtőernyősök az ellenfél alapsorán várnak, és csak az ejtőernyős dámában.',

  'unreadable-draughts-move': 'A lépés nem értelmezhető. A mezőit írd le, például: {example}.',
  'no-such-square': 'Ezen a táblán nincs ilyen játékmező: „{square}”.',
  'empty-square': 'Ezen a mezőn nincs bábu: {square}.',
  'opponents-piece': 'Ezen a mezőn az ellenfeled bábuja áll: {square}. A sajátoddal lépj.',
  'parachutist-waits': 'Az ejtőernyős ({square}) csak úgy mozdulhat, ha átugorja a mellette álló ellenséges bábut.',
  'square-occupied': 'Ez a mező foglalt: {square}. Csak üres mezőre lehet érkezni.',
  'man-moves-forward': 'A gyalog ({square}) nem léphet hátra.',
  'out-of-reach': 'A bábu ({from}) így nem juthat el ide: {to}.',
  'capture-compulsory': 'Az ütés kötelező. Innen üss: {squares}.',
  'capture-most': 'A lehető legtöbb bábut kell leütni, ez most {most}. Innen üss: {squares}.',
  'king-must-capture': 'Ha a dáma üthet, megelőzi a gyalogot. Ezzel a dámával üss: {squares}.',
  'capture-goes-on': 'Az ütést addig kell folytatni, amíg a bábu ugrani tud, például: {move}.',
  'no-move-from-file': 'Erről a vonalról ({file}) egy bábu sem léphet szabályosan ide: {to}.',
  'ambiguous-capture': 'Ez több ütésre is illik. Add meg az útvonalat: {choices}.',
};
