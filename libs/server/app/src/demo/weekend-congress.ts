import { CongressSetUp, NewCongressEntry } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { AddEntry, SetUpCongress } from '@scorebook/server-congress';
import { DAY_MS, today } from '@scorebook/server-kernel';
import type { Club } from '../runtime/club';

const DAYS_AHEAD = 14;

/** Made-up outsiders, with their ratings, clubs and ages. */
const VISITORS = [
  ['Ingrid Halvorsen', 2215, 'Old Harbour', 34],
  ['Rafael Quintero', 2040, 'University Rooks', 22],
  ['Mirela Costin', 1910, 'Old Harbour', 41],
  ['Desmond Achebe', 1760, 'Hillcrest Knights', 58],
  ['Tilda Norberg', 1645, 'University Rooks', 20],
  ['Hugo Ferrand', 1520, 'Hillcrest Knights', 67],
  ['Milo Brennan', 1480, 'Old Harbour', 11],
  ['Sana Qureshi', 1410, 'Hillcrest Knights', 12],
] as const;

/** Announced and taking entries, so that a newcomer can enter, move others and start it. */
export async function weekendCongress(club: Club, arbiter: Actor, players: readonly string[]): Promise<void> {
  const [firstDay = '', lastDay] = [0, 1].map((day) => today(Date.now() + (DAYS_AHEAD + day) * DAY_MS));
  const section = (name: string, limits: object): object => ({
    tournament: { name, kind: 'chess', format: 'swiss', rounds: 3, draw: 'rating' },
    timeControl: '5400+30',
    limits,
  });
  const setUp = CongressSetUp.parse({
    ...{ name: 'Riverside Congress', venue: 'The Boathouse', city: 'Riverside', federation: 'ENG', firstDay, lastDay },
    notes: 'Entries close on the evening before round 1. Tea and cake are served all day.',
    officials: { chiefArbiter: 'Ilona Varga', organiser: 'Sam Okafor' },
    schedule: [
      { day: firstDay, time: '10:00' },
      { day: firstDay, time: '15:00' },
      { day: lastDay, time: '10:00' },
    ],
    sections: [
      section('Masters', {}),
      section('Challengers', { ratingUnder: 1800 }),
      section('Under 14', { ageUnder: 14 }),
    ],
  });
  const { id } = await club.commands.execute(new SetUpCongress({ actor: arbiter }, setUp));
  const entries = [
    ...VISITORS.map(([name, rating, own, age]) => ({
      name,
      rating,
      details: { club: own, born: String(Number(firstDay.slice(0, 4)) - age) },
    })),
    ...players.slice(2, 6).map((player, index) => ({ player, rating: 1980 - 110 * index })),
  ];
  for (const entry of entries)
    await club.commands.execute(new AddEntry({ actor: arbiter }, id, NewCongressEntry.parse(entry)));
}
