export const DOMAIN_REFUSALS_HU = {
  'unknown-game': 'A Scorebook nem ismeri ezt a játékot: „{kind}”. Ezek közül választhatsz: {kinds}.',
  'same-player-twice': 'Egy játékos kétszer szerepel. Mindenkit csak egyszer adj meg.',
  'not-your-match':
    'Csak olyan mérkőzést indíthatsz, amelyben te is játszol. Mások párosításához szólj a versenybírónak.',
  'not-in-match': 'Ez a tag nem játszik ezen a mérkőzésen.',
  'acting-for-another': 'Csak a saját nevedben járhatsz el.',
  'acting-for-opponent': 'A saját ellenfele nevében senki sem járhat el.',
  'ruling-on-own-match': 'Ezt a mérkőzést te játszottad online, ezért másik versenybírónak kell döntenie róla.',
  'match-over': 'Ez a mérkőzés véget ért, már nem lehet benne lépni.',
  'match-not-begun': 'A játék még nem kezdődött el. Előbb mindkét játékosnak készen kell állnia.',
  'already-ready': 'Már készen állsz. A játék akkor kezdődik, ha az ellenfeled is.',
  'not-a-challenge': 'Csak nyitott kihívást lehet elutasítani. Ha nem folytatnád, add fel a mérkőzést.',
  'stale-version':
    'A mérkőzés közben továbbhaladt ({version}. helyett {current}. változat). Nézd meg újra az állást, és ismételd meg a műveletet.',
  'bad-seed': 'A dobások véletlenmagja 1–128 karakter: betű, számjegy vagy a + / = . _ - jelek egyike.',
  'match-untimed': 'Ezen a mérkőzésen nincs óra.',
  'time-is-up': 'Az idő lejárt, mielőtt ez a szerverhez ért.',
  'clock-paused': 'Az óra áll. A játék akkor folytatódik, ha újraindítják.',
  'clock-not-paused': 'Az óra nincs megállítva.',
  'clock-not-running': 'Most nem jár óra, nincs mit megállítani.',
  'match-not-over': 'Visszavágót a mérkőzés befejezése után kérhetsz.',
  'no-half-points': 'Ebben a játékban nincs fél pont. Egész számokkal add meg az eredményt.',
  'reason-needed': 'Ezzel eredményt módosítasz, vagy folyamatban lévő mérkőzést bírálsz felül. Írj indoklást.',
  'already-played-online':
    'Ezt a mérkőzést online játszották, a lépései megvannak. Fájl csatolása helyett az eredményét javítsd.',
  'file-of-other-game':
    'A fájlban más játék van ({found}), mint ezen a mérkőzésen ({expected}). Ennek a mérkőzésnek a fájlját válaszd.',
  'file-of-other-length':
    'A fájlban lévő mérkőzés hossza {found}, ezé viszont {expected}. Ennek a mérkőzésnek a fájlját válaszd, vagy írd be az eredményt.',
  'file-without-result':
    'A fájlban a feljegyzés megszakad, mielőtt a mérkőzés eldőlne. Előbb írd be az eredményt, aztán csatold a fájlt.',

  'unknown-format': 'Nincs ilyen lebonyolítás: „{format}”. Ezek közül választhatsz: {formats}.',
  'too-few-players': 'A versenyhez legalább 2 játékos kell.',
  'too-many-lengths': '{rounds} fordulóra {given} mérkőzéshossz van megadva. Fordulónként legfeljebb egyet adj meg.',
  'tournament-started': 'A verseny elkezdődött, a kiírása már nem módosítható.',
  'too-many-players': 'Ebben a lebonyolításban legfeljebb {most} játékos indulhat.',
  'too-many-rounds': 'A svájci rendszerű verseny legfeljebb {most} fordulós lehet.',
  'unknown-tiebreak': 'Nincs ilyen holtverseny-eldöntés: „{code}”. Ezek közül választhatsz: {codes}.',
  'tiebreak-not-for-round-robin':
    '{code}: körmérkőzésen nem dönt, mert mindenkinek ugyanazok az ellenfelei. Válassz másik szempontot.',
  'scoring-out-of-order':
    'A győzelemnek többet kell érnie a döntetlennél, a döntetlen nem érhet kevesebbet a vereségnél, az erőnyerés pedig többet a győzelemnél.',
  'acceleration-needs-scoring':
    'A bakui gyorsításhoz a döntetlennek fél győzelmet, a vereségnek nulla pontot kell érnie.',
  'not-in-this-format': 'Ebben a lebonyolításban erre nincs lehetőség.',
  'not-running': 'A verseny most nem zajlik. Indítás előtt a kiírását módosíthatod.',
  'rule-change-needs-reason':
    'Ezzel a verseny közben változtatod meg a helyezések eldöntését. Írj indoklást; mindenki látni fogja.',
  'rounds-already-played':
    'Már {played} forduló közzé van téve. Tervezz legalább ennyit, vagy előbb érvénytelenítsd az utolsót.',

  'already-entered': 'Ez a játékos már szerepel a versenyben. Ha visszalépett, inkább hozd vissza.',
  'not-entered': 'Ez a játékos nem szerepel a versenyben.',
  'no-place-left': 'A sorsolásban nincs több szabad hely késői nevezésre.',
  'match-at-table':
    'Ezzel a késői nevezéssel elmaradna egy asztalhoz szólított mérkőzés ({table}. asztal). Ha még nem kezdődött el, hagyd jóvá a visszahívását.',
  'disqualification-needs-reason': 'A kizáráshoz és a visszavonásához indoklás kell.',
  'no-such-round': 'Nincs ilyen forduló. Ez a verseny {rounds} fordulós.',
  'already-paired': 'A játékos abban a fordulóban már párosítva van. Előbb módosítsd a párosítást.',
  'bye-limit':
    'Ezen a versenyen egy játékos legfeljebb {most} félpontos kimaradást kaphat. Adj helyette pont nélkülit.',

  'nothing-to-pair': 'Nincs mit párosítani. Kieséses versenyben a győztesek maguktól jutnak tovább.',
  'no-rounds-left': 'Már minden forduló párosítva van.',
  'round-unfinished':
    '{missing} játszmának még nincs eredménye. A következő forduló előtt írd be, vagy jelöld függőnek.',
  'no-round-published': 'Nincs folyamatban lévő forduló, amelyet újra lehetne párosítani.',
  'not-the-latest-round': 'Csak a legutolsó forduló érvényteleníthető. Előbb az utána következőket érvénytelenítsd.',
  'too-few-present':
    'A párosításban egy játszma sincs. Hozz vissza játékosokat, párosíts kézzel, vagy zárd le a versenyt.',
  'no-draft': 'Nincs párosítástervezet. Előbb párosítsd a fordulót.',
  'draft-outdated': 'A tervezet elkészülte óta változtak az eredmények vagy a nevezések. Párosítsd újra a fordulót.',
  'player-not-present':
    'A párosításban olyan játékos van, aki ebben a fordulóban nem játszik. Vedd ki, vagy előbb hozd vissza a versenybe.',
  'game-already-begun':
    'A megkezdett vagy befejezett játszma a párosításban marad. Előbb vond vissza az eredményét, vagy érvénytelenítsd a fordulót.',
  'amendment-needs-reason': 'Ezzel közzétett párosítást módosítasz. Írj indoklást.',
  'broken-rule-needs-reason': 'Ez a párosítás szabályt sért. Ha mégis közzétennéd, írj indoklást.',
  'games-unfinished':
    '{missing} játszmának még nincs eredménye. A verseny lezárásához mindegyikhez eredmény vagy bírói döntés kell.',

  'fixture-not-found': 'Ezen a versenyen nincs ilyen mérkőzés. Ha a fordulót újrapárosították, töltsd újra az oldalt.',
  'fixture-not-open': 'Ez a mérkőzés még a játékosaira vagy a fordulójára vár. Előbb a korábbi eredményeket írd be.',
  'fixture-is-bye': 'Ez erőnyerés vagy elmaradt mérkőzés, nincs beírható eredménye.',
  'fixture-has-result': 'Ennek a mérkőzésnek már van eredménye. Előbb vond vissza.',
  'board-changed':
    'Valaki más időközben módosította ezt a táblát. Nézd meg, és ha a te bejegyzésed a helyes, írd be újra.',
  'winner-not-in-fixture': 'A győztes csak a mérkőzés két játékosának egyike lehet.',
  'replay-begun': 'A döntetlen mérkőzés újrajátszása már elkezdődött, ezért a döntetlen marad.',
  'forfeit-with-score': 'A játék nélküli eredménynek nincs pontszáma. Hagyd üresen.',
  'colours-on-record': 'Ennek a mérkőzésnek megvannak a lépései, és azokból kiderül, ki melyik színnel játszott.',
  'nothing-to-undo': 'Ezen a táblán nincs visszavonható bejegyzés. Javítsd inkább az eredményét.',
  'later-matches-begun':
    'Erre az eredményre már megkezdett mérkőzések épülnek. Érvénytelenítsd őket, vagy adj meg győztest.',

  'round-not-published': '{round}. forduló: még nincs közzétéve. Előbb tedd közzé, aztán add meg a kezdését.',
  'end-before-start': 'A forduló csak a kezdése után érhet véget. Add meg a kezdést, és egy későbbi befejezést.',
  'not-a-hall-address': 'Ezen a címen a klub nem érhető el. Válassz a listából.',
  'played-in-future': 'Ez a nap ({day}) még nem jött el. Azt a napot add meg, amikor a játszmát játszották.',
  'too-few-remain': 'A listán szereplők közül már nincs két klubtag. Módosítsd a játékosok listáját.',
  'played-too-long-ago': 'Ez a nap ({day}) túl régen volt. Az évet négy számjeggyel add meg.',
  'no-check-in': 'Erre a versenyre nem lehet nevezni. A játékosokat a versenybíró választja ki.',
  'check-in-over': 'A verseny elkezdődött, a bejelentkezés lezárult. A későn érkezőt a versenybíró veheti fel.',
  'too-few-checked-in': 'Eddig {count} játékos jelentkezett be. A kezdéshez legalább kettő kell.',
  'not-your-entry': 'Más játékos nevében ezt csak versenybíró teheti meg.',
  'not-your-game': 'Ezt csak a mérkőzés két játékosa teheti meg.',
  'result-stands': 'Ennek a mérkőzésnek már van eredménye. Ha hibás, hívd a versenybírót.',
  'result-disputed': 'A két bejelentés eltér, ezért a versenybíró dönt. Menjetek együtt a nevezőasztalhoz.',
  'played-online': 'Ez a mérkőzés online zajlik, az eredménye magától megérkezik.',
  'bye-too-late': '{round}. forduló: a párosítás már elkészült. Kérj későbbi fordulót, vagy hívd a versenybírót.',
  'bye-given': '{round}. forduló: erre már kaptál kimaradást.',
  'entry-disqualified': 'Kizárt játékos nem módosíthatja a nevezését. Beszélj a versenybíróval.',
  'request-not-found': 'Ezt a kérést már megválaszolták vagy visszavonták.',
  'date-passed': 'Ez az időpont már elmúlt. Válassz későbbit.',
  'date-after-deadline':
    'A mérkőzés határideje: {day}. Válassz korábbi időpontot, vagy kérj hosszabbítást a szervezőtől.',
  'too-many-requests': 'Túl sok kérés érkezett rövid idő alatt. Várj {minutes} percet, vagy menj a nevezőasztalhoz.',
  'desk-is-full': 'Túl sokan várnak beengedésre. Menj a nevezőasztalhoz.',
  'join-request-gone':
    'Ezt a csatlakozási kérést már megválaszolták, vagy lejárt. Új kérést kell küldeni a telefonról.',
  'sign-in-of-official': 'Versenybíró vagy adminisztrátor belépését csak adminisztrátor adhatja ki.',

  'own-admin-role':
    'A saját adminisztrátori jogodat nem veheted el. Kérj meg egy másik adminisztrátort, így a klub sosem marad nélküle.',
};

const GAMES = {
  chess: 'sakk',
  draughts: 'dámajáték',
  standard: 'hagyományos',
  chess960: 'Sakk960',
  english: 'angol dáma',
  parachute: 'ejtőernyős dáma',
  turkish: 'török dáma',
  czech: 'cseh dáma',
  bashni: 'oszlopos dáma',
  hexdame: 'hatszögletű dáma',
  international: 'nemzetközi dáma',
  russian: 'orosz dáma',
  brazilian: 'brazil dáma',
  lasca: 'laska',
};

export const DOMAIN_TERMS_HU = { found: GAMES, expected: GAMES };
