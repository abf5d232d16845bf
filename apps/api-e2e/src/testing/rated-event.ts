import type { Created, RatingReport } from '@scorebook/contracts';
import { Desk } from './desk';
import type { Line } from './fide-lists';
import type { TestClub } from './test-club';

export const fideRating = (rating: number, speed = 'standard') => ({ kind: 'chess', speed, source: 'fide', rating });

export const DAY = new Date().toISOString().slice(0, 10);
const dayAfter = (days: number) => new Date(Date.parse(DAY) + days * 86_400_000).toISOString().slice(0, 10);

export async function addListed(test: TestClub, { id, name, title, standard, born = 1980, sex }: Line) {
  const details = {
    ...{
      fideId: String(id),
      fideName: name,
      title,
      federation: 'ENG',
      sex: sex === 'F' ? 'w' : 'm',
      born: String(born),
    },
    outsideRatings: standard ? [fideRating(standard)] : [],
  };
  return (await test.root.call<Created>('POST', 'members', { name: name.split(', ').reverse().join(' '), details })).id;
}

/** Makes the tournament the one section of an event with a round a day. */
export function announce(desk: Desk, timeControl = '5400+30') {
  const schedule = Array.from({ length: desk.cup.rules.rounds }, (_, round) => ({ day: dayAfter(5 + round) }));
  return desk.test.root.call<Created>('POST', 'congresses', {
    ...{
      name: 'Winter Congress',
      city: 'Leeds',
      federation: 'ENG',
      firstDay: dayAfter(5),
      lastDay: schedule.at(-1)!.day,
    },
    officials: { chiefArbiter: 'Olga Arbiter', deputies: ['Dan Deputy'] },
    schedule,
    sections: [{ tournament: desk.id, timeControl }],
  });
}

export const reportOf = (desk: Desk) => desk.test.root.get<RatingReport>(desk.path('rating-report'));

export const reportFile = (desk: Desk, query = '') =>
  desk.test.root.get<string>(desk.path(`rating-report/download?${query}`));
