export const SERVER_REFUSALS_HU = {
  'malformed-json': 'A kérés törzse nem érvényes JSON ({cause}). Egyetlen JSON-objektumot küldj.',
  'not-json': 'Ez az útvonal JSON-t vár. A Content-Type: application/json fejléccel küldd.',
  'invalid-request': 'Hibás adat: {problems}.',
  'bad-idempotency-key': 'Az Idempotency-Key hossza 1–255 karakter.',
  'idempotency-key-reused':
    'Ezt az Idempotency-Key értéket már másik kéréshez használták. Minden kéréshez új kulcs kell.',
  'body-too-large': 'A kérés nagyobb a megengedettnél ({megabytes} MB).',
  'file-too-large': 'A fájl nagyobb a megengedettnél ({megabytes} MB). Bontsd kisebb fájlokra.',
  'no-such-route': 'Nincs ilyen útvonal: {method} {path}. Az útvonalak listája: /api/openapi.json.',
  'views-behind': 'A tabellák még a legfrissebb eredményeket dolgozzák fel. Próbáld újra egy pillanat múlva.',
  busy: 'Egyszerre túl sok módosítás érkezett ugyanarra. Próbáld újra.',
  'too-many-listeners': 'A klub nem tud több élő kapcsolatot kiszolgálni. Próbáld újra egy pillanat múlva.',
  'server-error':
    'A szerver nem tudta befejezni a műveletet, és nem biztos, hogy rögzítette. Töltsd újra az oldalt, és nézd meg; az ok a szerver naplójában van.',

  'sign-in-needed': 'Ehhez be kell lépned.',
  'wrong-admin-token': 'A megadott token nem ennek a klubnak a SCOREBOOK_ADMIN_TOKEN értéke.',
  'wrong-password':
    'Hibás a felhasználónév vagy a jelszó. Ha elfelejtetted, kérj személyes linket egy adminisztrátortól.',
  'link-not-valid': 'Ezt a linket lecserélték vagy visszavonták. Kérj újat egy adminisztrátortól.',
  'setup-link-not-valid':
    'Ez a beállító link érvénytelen, vagy már felhasználták. Lépj be, vagy nyisd meg azt a linket, amelyet a Scorebook induláskor kiírt.',
  'too-many-attempts': 'Túl sok belépési kísérlet történt. Várj {minutes} percet, és próbáld újra.',
  'role-needed': 'Ezt csak {role} teheti meg.',
  'members-only': 'Az adminisztrátori token nem tag, ezért ezt nem teheti meg. Lépj be tagként.',
  'not-your-account': 'Más tag belépési adatait csak adminisztrátor módosíthatja.',
  'wrong-current-password': 'A jelenlegi jelszó hibás. Ha elfelejtetted, lépj be személyes linkkel, és állíts be újat.',
  'csrf-check-failed':
    'Ez a kérés nem a klub oldalairól érkezett, vagy az oldal elavult. Töltsd újra, és próbáld meg ismét.',
  'username-taken': 'Ez a felhasználónév már egy másik tagé. Válassz másikat.',

  'member-not-found': 'Nincs ilyen tag.',
  'unknown-player': 'A lista {number}. játékosa nem tagja a klubnak.',
  'person-not-found': 'Nincs ilyen tag vagy vendég.',
  'players-only': 'Ezt csak a mérkőzés játékosai tehetik meg.',
  'no-games-to-download':
    'A szűrőnek egyetlen olyan mérkőzés sem felel meg, amelynek megvannak a lépései. Lazíts rajta.',
  'too-many-to-zip': 'Egy zip-fájlba legfeljebb {most} mérkőzés fér. Válassz egy játékot vagy rövidebb időszakot.',
  'match-not-found': 'Nincs ilyen mérkőzés.',
  'game-not-found': 'Ennek a mérkőzésnek nincs {game}. játszmája; {games} játszmából áll.',
  'nothing-to-download': 'Ennek a mérkőzésnek nincsenek letölthető lépései.',
  'unknown-file-format':
    'Ez a mérkőzés nem menthető ebben a formátumban: „{format}”. Ezek közül választhatsz: {formats}.',
  'tournament-not-found': 'Nincs ilyen verseny.',
  'draft-not-found': 'Nincs párosítástervezet. Előbb párosítsd a fordulót.',
  'draft-changed': 'Valaki más időközben módosította ezt a tervezetet. Nézd meg, és végezd el újra a módosításodat.',
  'round-not-reached': 'A verseny még nem tart ott. Eddig {rounds} fordulója van.',
  'kept-already':
    'Ez a javítás a későbbi mérkőzések megtartásával készült. Ha érvénytelenítenéd őket, vond vissza, és javíts újra.',
  'not-in-standings': 'Ez a játékos nem szerepel ezen a tabellán.',
  'list-has-no-trf':
    'Ez a verseny eredménylistából származik, a TRF-fájlhoz szükséges színek és párosítások nélkül. Az állása CSV-ben letölthető.',
  'bracket-has-no-table':
    'A kieséses versenynek nincs kereszttáblája, holtverseny-eldöntése és TRF-fájlja. Az állása CSV-ben letölthető.',
  'nothing-to-explain': 'Ebben a lebonyolításban minden párosítást a sorsolás határozott meg.',
  'no-legal-pairing':
    'Nincs több szabályos párosítás: {why} ({players}). Párosítsd kézzel a fordulót, vagy zárd le a versenyt idő előtt.',

  'several-matches-in-file': 'A fájlban több mérkőzés van. Olyan fájlt csatolj, amelyben csak ez az egy szerepel.',
  'players-unclear': 'A fájlban a játékosok neve „{first}” és „{second}”. Add meg, melyik játékos az első.',
  'file-attached-elsewhere': 'Ez a fájl már egy másik mérkőzéshez tartozik. Ennek a mérkőzésnek a fájlját válaszd.',
  'record-unreadable': '{line}. sor: {cause} Ebből a mérkőzésből semmi sem került be.',
};

export const DEAD_END_CAUSES_HU = {
  'forbidden-pairs': 'a tiltott párok tagjainak nem maradt más ellenfelük',
  colours: 'akik még találkozhatnának, mind ugyanazt a színt kell hogy kapják',
  bye: 'aki erőnyerő lehetne, az már mind volt az, vagy kapott pontot játék nélkül',
  rematches: 'néhány játékos már minden szóba jöhető ellenféllel játszott',
  several: 'a korábbi találkozások, a színek, az erőnyerők és a tiltott párok együtt nem hagynak megoldást',
};

export const SERVER_TERMS_HU = { role: { player: 'játékos', arbiter: 'versenybíró', admin: 'adminisztrátor' } };
