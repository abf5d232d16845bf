import { refuser } from '@scorebook/games-core';

const HALL_REFUSALS = {
  'round-not-published': ['conflict', 'Round {round} is not published yet. Publish it, and then announce its start.'],
  'end-before-start': ['rule', 'A round has to end after it starts. Give a start, and a later end.'],
  'not-a-hall-address': ['rule', 'The club cannot be reached at that address. Choose one from the list.'],
  'played-in-future': ['rule', 'The day {day} is still to come. Give the day on which the game was played.'],
  'played-too-long-ago': ['rule', 'The day {day} is too long ago. Give the year with all four digits.'],
  'too-few-remain': ['conflict', 'Fewer than two of the listed players are still members. Change the list of players.'],
  'no-check-in': ['conflict', 'This tournament has no registration. Its arbiter chooses the players.'],
  'check-in-over': [
    'conflict',
    'The tournament has started, so check-in is over. An arbiter can still enter a late-comer.',
  ],
  'too-few-checked-in': ['conflict', 'Only {count} checked in so far. Check in at least two players, and then start.'],
  'not-your-entry': ['forbidden', 'Only an arbiter may do this for another player.'],
  'not-your-game': ['forbidden', 'Only the two players of this game may do this.'],
  'result-stands': ['conflict', 'This game has a result already. If it is wrong, call the arbiter.'],
  'result-disputed': [
    'conflict',
    'The two reports differ, so the arbiter decides this result. Go to the desk together.',
  ],
  'played-online': ['conflict', 'This match is being played online, and its result arrives by itself.'],
  'bye-too-late': ['conflict', 'Round {round} is paired already. Ask for a later round, or call the arbiter.'],
  'bye-given': ['conflict', 'You already have a bye in round {round}.'],
  'entry-disqualified': ['conflict', 'A disqualified player cannot change their entry. Speak to the arbiter.'],
  'request-not-found': ['missing', 'That request has been answered or taken back.'],
  'date-passed': ['rule', 'That time has passed. Choose one that is still to come.'],
  'date-after-deadline': [
    'rule',
    'This match is due by {day}. Choose an earlier time, or ask the organiser to extend it.',
  ],
  'too-many-requests': [
    'throttled',
    'That was too many requests in a short time. Wait {minutes} min, or go to the desk.',
  ],
  'desk-is-full': ['throttled', 'Too many people are waiting to be let in. Go to the desk.'],
  'join-request-gone': ['missing', 'This request to join has been answered or has expired. Ask again from the phone.'],
  'sign-in-of-official': ['forbidden', 'Only an admin may hand out the sign-in of an arbiter or an admin.'],
} as const;

export const refuseInHall = refuser(HALL_REFUSALS, {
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
});
