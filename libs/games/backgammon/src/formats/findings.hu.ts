export const BACKGAMMON_FINDINGS_HU = {
  truncated: 'A fájl csonka: egy bejegyzés közepén ér véget. Exportáld vagy másold át újra.',
  'damaged-record':
    'A fájl {record}. rekordja sérült, ezért a játszma többi része kimarad. Mentsd el újra a mérkőzést.',
  'too-many-plies': 'A játszma hosszabb a megengedettnél ({limit} fél lépés). A többi része kimarad.',
  'nested-too-deep':
    'A változatok a megengedettnél ({limit}) mélyebben ágyazódnak egymásba. Mentsd a játszmát nélkülük.',
  'unreadable-text': 'Ez nem értelmezhető: „{text}”. A játszma többi része kimarad. Javítsd ki a fájlban.',
  'unsupported-variation': 'A játék változata: {variation}. Csak a hagyományos backgammon olvasható be.',
  'missing-score': 'Hiányzik a két nevet és a pontszámokat tartalmazó sor. Pótold a Game sor alatt.',
  'impossible-set-up': 'A felállított állás vagy duplázókocka nem fordulhat elő, ezért a játszma többi része kimarad.',
  'opening-double': 'A játszma nem kezdődhet ezzel a dobással: {dice}. Az egyforma kezdő dobást meg kell ismételni.',
  'double-before-opening': 'A kezdő dobás előtt nem szabad duplázni.',
  'automatic-double-in-match':
    'A duplázókocka 1-nél nagyobb értékről indul, pedig pontra menő mérkőzésen nincs automatikus duplázás.',
  'out-of-turn': 'A másik játékos következik. Egy bejegyzés hiányzik, vagy rossz oszlopban áll.',
  'double-unanswered': 'A játék folytatódik, pedig a duplázást se el nem fogadták, se el nem utasították.',
  'answer-without-double': 'Nincs duplázás, amelyre válaszolni lehetne, ezért ez a bejegyzés kimarad.',
  'wrong-cube-value': 'A duplázókocka értéke itt {value} lesz, a feljegyzésben viszont {written} áll.',
  'illegal-play':
    'Ebből a dobásból ({dice}) egyetlen szabályos lépés sem vezet a feljegyzett álláshoz. A játszma onnan folytatódik.',
  'illegal-play-condoned': 'A lépés ({dice}) szabálytalan volt, de érvényben maradt. A játszma onnan folytatódik.',
  'play-after-end': 'A játszma már véget ért, ezért ez és az utána következő bejegyzések kimaradnak.',
  'game-after-end': 'Ez a játszma azután kezdődik, hogy a mérkőzés eldőlt.',
  'wrong-winner': 'A feljegyzés ennek a játékosnak adja a játszmát, pedig a másik nyerte.',
  'wrong-points': 'A játszma {points} pontot ér, a feljegyzésben viszont {written} áll.',
  'wrong-running-score':
    'A korábbi játszmák alapján ennek a játékosnak {points} pontja van, a feljegyzésben viszont {written} áll.',

  'ignored-line': 'Ez nem része a feljegyzésnek, ezért kimarad: „{text}”.',
  'unclear-route': 'A feljegyzésből nem derül ki, melyik mezőt érinti közben a korong. Így értelmezzük: {move}.',
  'set-up-position': 'Az állást vagy a duplázókockát itt felállították, nem játékkal jutottak el hozzá.',
  'automatic-double-inferred': 'Az első duplázásból látszik, hogy a kocka kezdőértéke {value} volt.',
  'points-capped': 'A feljegyzés az utolsó játszmát {written} pontra csökkenti. Valójában {points} pontot ér.',
  'jacoby-points': 'A feljegyzésben {written} áll, de a Jacoby-szabály szerint a játszma {points} pontot ér.',
  'match-conceded': 'A feljegyzett {written} pont a mérkőzés feladását jelzi. A játszma {points} pontot ér.',
  'game-settled': 'A játékosok nem játszották végig a játszmát, hanem {points} pontban egyeztek meg.',
  'starts-from-score': 'A feljegyzés {score} állásnál kezdődik. A korábbi játszmák nincsenek benne.',
  'unfinished-game': 'A játszma eredmény nélkül szakad meg.',
  'unfinished-match': 'A feljegyzés véget ér, mielőtt bármelyik játékos elérne {length} pontot.',
};
