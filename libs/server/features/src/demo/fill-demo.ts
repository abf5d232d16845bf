import type { Actor } from '@scorebook/domain';
import { ChangeSettings } from '../club/change-settings.command';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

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

export async function fillDemo(club: Club): Promise<void> {
  const demo = new DemoDriver(club);
  const admin = await demo.addMember(ADMIN, 'admin');
  await club.commands.execute(
    new ChangeSettings({ actor: admin }, { name: 'Riverside Games Club', requireSignIn: false }),
  );
  const players: string[] = [];
  for (const name of PLAYERS) players.push((await demo.addMember(name)).id);
  const [first = '', second = ''] = players;

  const friendly = await demo.challenge(
    { id: first, role: 'player' },
    { kind: 'backgammon', players: [first, second], length: 1 },
  );
  await Promise.all([
    finishedKnockout(demo, admin, players.slice(1, 9)),
    runningKnockout(demo, admin, players),
    demo.play(friendly),
  ]);
}
