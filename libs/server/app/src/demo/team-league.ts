import type { Actor } from '@scorebook/domain';
import { GiveLineUp } from '@scorebook/server-teams';
import { EnterResult, GetTournament } from '@scorebook/server-tournaments';
import type { Club } from '../runtime/club';
import { DemoDriver } from './demo-driver';

const VISITORS = {
  'Hillcrest Knights': ['Walter Price', 'Xenia Rowe', 'Yusuf Demir', 'Zoe Tate'],
  'Old Harbour': ['Carla Fontaine', 'Dmitri Volk', 'Hana Sedlak', 'Ivo Brandt'],
  'University Rooks': ['Lena Fischer', 'Marco Bellini', 'Noor Aziz', 'Pavel Dvorak'],
};

/** Two rounds are played, and the third waits for its line-ups. The first player captains the club's team. */
export async function teamLeague(club: Club, arbiter: Actor, players: readonly string[]): Promise<void> {
  const demo = new DemoDriver(club);
  const id = await demo.startTournament(arbiter, {
    name: 'County Team League',
    kind: 'chess',
    format: 'round-robin',
    teams: [
      { name: 'Riverside', captain: players[0], squad: players.slice(0, 5) },
      ...Object.entries(VISITORS).map(([name, squad]) => ({ name, squad: squad.map((each) => ({ name: each })) })),
    ],
  });
  const { entrants } = await club.queries.execute(new GetTournament(id));

  for (const round of [1, 2]) {
    for (const { id: fixture, players: teams } of await demo.openFixtures(id))
      for (const { id: team, team: own } of entrants.filter((entrant) => teams.includes(entrant.id))) {
        const lineUp = own?.squad.slice(0, 4).map((player) => player.id) ?? [];
        await club.commands.execute(new GiveLineUp({ actor: arbiter }, id, { fixture, team, players: lineUp }));
      }
    const boards = (await demo.openFixtures(id)).filter(({ within }) => within);
    for (const [index, { id: fixture, players: pair }] of boards.entries()) {
      const winner = [pair[0], null, pair[1]][(index * round + round) % 3] ?? null;
      await club.commands.execute(new EnterResult({ actor: arbiter }, { id, fixture }, { winner }));
    }
    await demo.publish(arbiter, id);
  }
}
