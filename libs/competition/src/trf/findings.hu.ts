export const TRF_FINDINGS_HU = {
  'no-players': 'A fájlban nincs játékosrekord. A TRF-fájlban minden játékoshoz tartozik egy 001 kezdetű sor.',
  'too-many-players': 'A fájlban {count} játékos van, de legfeljebb {limit} olvasható be.',
  'too-many-rounds': 'A fájlban {count} forduló van, de ebben a rendszerben legfeljebb {limit} lehet.',
  'too-many-lines': 'A fájlban több sor van a megengedettnél ({limit}). Ellenőrizd, hogy csak egy verseny van-e benne.',
  'line-too-long': 'Ez a sor hosszabb a megengedettnél ({limit} karakter). Exportáld újra a fájlt.',
  'unreadable-record': 'Ebben a rekordban ({record}, {column}. oszlop) ez áll: „{text}”. Ez ott nem értelmezhető.',
  'cut-off-record': 'Ez a játékosrekord csonka. Exportáld vagy másold át újra a fájlt.',
  'duplicate-start-number': 'Ez a rajtszám ({player}) már szerepel: {otherLine}. sor.',
  'unknown-opponent': '{round}. forduló, {player}. játékos: az ellenfele ({opponent}) nem a fájl egy másik játékosa.',
  'sides-disagree':
    '{round}. forduló: egy játszma két oldala nem egyezik. {player}. játékos: „{text}” ({line}. sor); {opponent}. játékos: „{otherText}” ({otherLine}. sor).',
  'unknown-player': 'Ez a rekord ({record}) olyan játékost nevez meg ({player}), aki nincs a fájlban.',
  'acceleration-overlap': '{round}. forduló, {player}. játékos: kétszer kap virtuális pontot.',
  'more-errors': 'További, fel nem sorolt hibák: {count}.',

  'points-differ':
    '{player}. játékos: a fájl szerint {stated} pontja van, de az eredményeinek összege {counted}. Az eredmények számítanak.',
  'bye-inferred':
    '{round}. forduló, {player}. játékos: eredmény nélkül marad ki. A pontoszlop alapján ez {points} pontot ér.',
  'player-count': 'A fájl {stated} játékost jelez, de {count} szerepel benne. Ellenőrizd, hogy teljes-e.',
  'more-rounds-than-planned': 'A fájl {stated} fordulót tervez, de {count} van benne. Mindegyik számít.',
  'colour-assumed': 'A fájl nem adja meg, melyik színnel kezd az első játékos. Világosnak vesszük.',
  'unreadable-notes':
    'A „Scorebook {key}” megjegyzés sérült, vagy nem illik a fájlhoz, ezért a játékosok és az eredmények csak a rekordokból származnak.',
  'rounds-unknown':
    'A fájlból nem derül ki, hány fordulós a verseny. Ha több van, mint {held}, add hozzá őket a konzolon.',
  'lives-unknown':
    'A fájlból nem derül ki, hány vereség után esik ki valaki. A további fordulók a holland rendszert követik.',
  'held-absent':
    'A fájlból nem derül ki, hogy {name} kiszállt-e. Távollévőként szerepel, és csak akkor kap ellenfelet, ha megerősíted a jelenlétét.',
  'held-withdrawn':
    '{name} az összes hátralévő fordulóból hiányzik, ezért visszalépettként szerepel. Az okát a fájl nem adja meg.',
  'status-unknown':
    'A fájlból nem derül ki, hogy {name} visszalépett-e, vagy kizárták-e. Ha igen, rögzítsd a konzolon.',
  'more-warnings': 'További, fel nem sorolt figyelmeztetések: {count}.',

  'team-records': 'A csapatrekordok kimaradnak ({count}). A játszmákat egyéni versenyként olvassuk be.',
  'national-ratings': 'A nemzeti értékszámok rekordjai kimaradnak ({count}).',
  'special-awards': 'A külön megítélt pontok kimaradnak ({count}). Csak az eredmények számítanak.',
  'unknown-records': 'Az ismeretlen fajtájú rekordok kimaradnak ({count}). Az első: {text}.',
  'unsupported-scoring':
    'Azok a pontértékek, amelyeknek itt nincs megfelelőjük, kimaradnak ({count}). Az első: {text}.',
  'unsupported-tiebreaks':
    'Azok a holtverseny-eldöntések, amelyeknek itt nincs megfelelőjük, kimaradnak ({count}). Az első: {text}.',
  'unsupported-system': 'Ez a párosítási rendszer kimarad: {text}. A további fordulók a holland rendszert követik.',
  'unclear-dates': 'A nem egyértelmű dátumokból ({count}) csak az marad meg, ami biztos. Az első: „{text}”.',
};
