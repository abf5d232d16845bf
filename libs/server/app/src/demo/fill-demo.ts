import type { Actor } from '@scorebook/domain';
import { ChangeSettings } from '@scorebook/server-people';
import type { Club } from '../runtime/club';
import { ANNOTATED_GAME, QUICK_MATE } from './chess-games';
import { clubLadder } from './club-ladder';
import { DemoDriver } from './demo-driver';
import { hallNight } from './hall-night';
import { keizerSeason } from './keizer-season';
import { offerPrizes } from './prizes';
import { askForReviews } from './reviews';
import { importDemoRoster } from './roster';
import { interruptedGame } from './ruling';
import { scoreSheets } from './score-sheet';
import { fillSeason } from './season';
import { teamLeague } from './team-league';
import { weekendCongress } from './weekend-congress';

/** Made-up members. The first two are the ones that a newcomer can sign in as. */
const ADMIN = 'Ilona Varga';
const PLAYERS = [
  'Tom Ashby',
  'Bence Kővári',
  'Maya Lindqvist',
  'Omar Haddad',
  'Zsófia Török',
  'Niko Laine',
  'Priya Raman',
  'Gergő Szűcs',
  'Elena Marchetti',
  'Jonas Weber',
  'Aiko Mori',
  'Sam Okafor',
];

async function finishedKnockout(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<void> {
  const id = await demo.startTournament(arbiter, {
    name: 'Autumn Cup',
    kind: 'backgammon',
    format: 'knockout',
    players,
    lengths: [5, 5, 3],
    draw: 'lot',
  });
  for (const round of [1, 2])
    for (const fixture of await demo.openFixtures(id, round)) await demo.report(arbiter, id, fixture);
  for (const { matchId } of await demo.openFixtures(id, 3)) await demo.play(matchId ?? '');
}

/** Left in its quarter-finals: the top seed is due to play, one match is under way and two are decided. */
async function runningKnockout(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<void> {
  const id = await demo.startTournament(arbiter, {
    name: 'Winter Open',
    kind: 'backgammon',
    format: 'knockout',
    players,
    lengths: [3, 3, 5, 7],
  });
  for (const fixture of await demo.openFixtures(id, 1)) await demo.report(arbiter, id, fixture);
  const [, underWay, online, atTable] = await demo.openFixtures(id, 2);
  if (atTable) await demo.report(arbiter, id, atTable);
  await Promise.all([demo.play(online?.matchId ?? ''), demo.play(underWay?.matchId ?? '', 17)]);
}

/** One semi-final ended in a quick mate on the clock; the other was played at a table. */
async function chessKnockout(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<void> {
  const clock = { type: 'increment', seconds: 300, increment: 3 } as const;
  const id = await demo.startTournament(arbiter, {
    name: 'Chess Blitz Cup',
    kind: 'chess',
    format: 'knockout',
    players,
    clock,
  });
  const [online, atTable] = await demo.openFixtures(id, 1);
  await demo.playMoves(online?.matchId ?? '', QUICK_MATE);
  if (atTable) await demo.report(arbiter, id, atTable);
}

/** The first player is left to move in a slow game of chess and a game of draughts. */
async function friendlies(demo: DemoDriver, arbiter: Actor, [first = '', ...others]: string[]): Promise<void> {
  const pair = (index: number): [string, string] => [others[index] ?? '', others[index + 1] ?? ''];
  const slowChess = await demo.arrange(arbiter, {
    kind: 'chess',
    players: [first, pair(3)[0]],
    clock: { type: 'days', days: 14 },
  });
  await demo.playMoves(slowChess, 'e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6');
  await demo.play(await demo.arrange(arbiter, { kind: 'draughts', players: [first, pair(5)[0]] }), 8);
  await Promise.all(
    Object.entries({ international: Infinity, russian: Infinity, bashni: 24, hexdame: 14 }).map(
      async ([variant, limit], index) =>
        demo.play(await demo.arrange(arbiter, { kind: 'draughts', variant, players: pair(2 * index) }), limit),
    ),
  );
}

/** In its fourth round, with a result of the first corrected and three still to come in. */
async function runningSwiss(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<string> {
  const ratings = Object.fromEntries(players.map((player, seed) => [player, 2080 - 57 * seed]));
  const id = await demo.startTournament(arbiter, {
    name: 'Tuesday Swiss',
    kind: 'chess',
    format: 'swiss',
    players,
    ratings,
    rounds: 5,
    lateByes: 1,
  });
  for (let round = 1; round < 4; round++) {
    await demo.reportRound(arbiter, id);
    await demo.publish(arbiter, id);
  }
  await demo.correct(arbiter, id, 'r1b2', 'The result slip was read the wrong way round.');
  await demo.reportRound(arbiter, id, 3);
  return id;
}

async function draughtsLeague(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<void> {
  const league = { format: 'round-robin', league: true, scoring: { win: 2, draw: 1, loss: 0 } };
  await demo.reportRound(
    arbiter,
    await demo.startTournament(arbiter, {
      name: 'Draughts League',
      kind: 'draughts',
      variant: 'international',
      players,
      ...league,
    }),
    4,
  );
}

async function finishedConsolation(demo: DemoDriver, arbiter: Actor, players: string[]): Promise<void> {
  const id = await demo.startTournament(arbiter, {
    name: 'Weekend Open',
    kind: 'backgammon',
    format: 'consolation',
    players,
    length: 7,
    consolationLength: 5,
    draw: 'lot',
  });
  for (let open; (open = await demo.openFixtures(id)).length > 0;)
    for (const fixture of open) await demo.report(arbiter, id, fixture);
}

export async function fillDemo(club: Club): Promise<void> {
  const demo = new DemoDriver(club);
  const admin = await demo.addMember(ADMIN, 'admin');
  await club.commands.execute(
    new ChangeSettings({ actor: admin }, { name: 'Riverside Games Club', requireSignIn: false }),
  );
  const players: string[] = [];
  for (const name of PLAYERS) players.push((await demo.addMember(name)).id);
  const [first = '', second = ''] = players;

  await importDemoRoster(club, admin);
  await fillSeason(club, admin, players);
  const friendly = await demo.arrange(
    { id: first, role: 'player' },
    { kind: 'backgammon', players: [first, second], length: 1 },
  );
  await Promise.all([
    finishedKnockout(demo, admin, players.slice(1, 9)),
    runningKnockout(demo, admin, players),
    chessKnockout(demo, admin, players.slice(8)),
    runningSwiss(demo, admin, players.slice(1)).then((id) => offerPrizes(club, admin, id)),
    scoreSheets(club, admin, players),
    hallNight(club, admin, players),
    keizerSeason(club, admin, players),
    clubLadder(club, admin, players),
    teamLeague(club, admin, players),
    weekendCongress(club, admin, players),
    draughtsLeague(demo, admin, players.slice(6)),
    finishedConsolation(demo, admin, players),
    friendlies(demo, admin, players),
    demo.importFile(admin, 'opera.pgn', ANNOTATED_GAME),
    demo.play(friendly),
    interruptedGame(club, admin, players.slice(2)),
  ]);
  await askForReviews(club, admin, [first, second], friendly);
}
