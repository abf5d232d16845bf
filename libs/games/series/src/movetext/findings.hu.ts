export const MOVETEXT_FINDINGS_HU = {
  truncated: 'A fájl csonka: egy bejegyzés közepén ér véget. Exportáld vagy másold át újra.',
  'too-many-plies': 'A játszma hosszabb a megengedettnél ({limit} fél lépés). A többi része kimarad.',
  'nested-too-deep':
    'A változatok a megengedettnél ({limit}) mélyebben ágyazódnak egymásba. Mentsd a játszmát nélkülük.',
  'illegal-move': '{move}: ez a lépés nem tehető meg. {reason}',
  'bad-position': 'Ez az állás nem állítható fel: „{position}”. {reason}',
  'variant-not-played': 'A játszma olyan változatban folyt, amelyet a Scorebook nem ismer: „{variant}”.',
  'unclosed-comment':
    'Egy megjegyzés nincs lezárva, így a játszma többi része is belekerült. Pótold a hiányzó kapcsos zárójelet.',
  'unclosed-variation':
    'Egy változat nincs lezárva, így a játszma többi része is belekerült. Pótold a hiányzó zárójelet.',

  'broken-variation': 'Egy változat itt megszakad: {move}. A többi része megjegyzésként marad meg. {reason}',
  'too-many-notes': 'A megjegyzések és a változatok hosszabbak a megengedettnél ({limit} karakter). A többi kimarad.',
  'too-many-tags': 'A játszmának több fejléce van a megengedettnél ({limit}). A többi kimarad.',
  'broken-tag':
    'Ebből a fejlécből hiányzik egy idézőjel vagy a záró szögletes zárójel: {name}. Így értelmezzük: „{value}”.',
  'stray-text': 'Ez nem része a feljegyzésnek, ezért kimarad: „{text}”.',
  'ambiguous-route':
    '{move}: több lépésre is illik, és a későbbi lépésekből sem derül ki, melyik volt. Így értelmezzük: {chosen}.',
  'variant-inferred':
    'A játszma nem nevezi meg a változatát. A lépései és az állása alapján így értelmezzük: {variant}.',
  'piece-letters': 'A bábjeleket {language} jelekként értelmezzük.',
  'piece-letters-unclear':
    'A bábjeleket angol jelekként értelmezzük, de {language} jelekként egy másik szabályos játszmát adnak. Ellenőrizd a lépéseket.',
  'no-players':
    'Nem találhatók a játékosok. Ezek a fejlécek nem értelmezhetők: {tags}. Add meg a neveket a White és a Black fejlécben.',
  'one-player':
    'Csak az egyik játékos található. Ezek a fejlécek nem értelmezhetők: {tags}. Add meg a neveket a White és a Black fejlécben.',
  'unplayed-draw': 'Az eredmény döntetlen, de a játszmát nem játszották le, ezért befejezetlennek számít.',
  'results-differ': 'A lépések végén {closing} áll, a Result fejlécben viszont {result}. A fejléc számít.',
  'result-unknown': 'Ez az eredmény nem értelmezhető: „{result}”. A játszma befejezetlennek számít.',
  'result-contradicts-board': 'Az eredmény ({result}) nem annak a félnek kedvez, amelyik a táblán nyert.',
  'no-closing-result': 'A fájl végén a lépések után nincs eredmény. Ellenőrizd, hogy teljes-e a játszma.',
};
