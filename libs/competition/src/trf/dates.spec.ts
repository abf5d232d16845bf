import { readTrfDates } from './dates';

it.each([
  ['a day over 12 in the end date', '04/10/2025', '21/10/2025', [], '2025-10-04'],
  ['the end coming after the start', '04/10/2025', '03/11/2025', [], '2025-10-04'],
  ['the rounds', '08/04/2018', '10/06/2018', ['18/04/08', '18/04/15'], '2018-04-08'],
  ['the rounds, for a year of two digits', '10.09.13', '11.03.13', ['10.09.13', '10.10.16'], '2010-09-13'],
])('settles the start date by %s', (_, start, end, rounds, date) =>
  expect(readTrfDates({ start, end, rounds }).start.date).toBe(date),
);

it('keeps the year and asks where nothing settles the order, and follows the answer', () => {
  const written = { start: '04/10/2025', end: '05/10/2025', rounds: [] };
  expect(readTrfDates(written)).toMatchObject({ start: { date: '2025' }, reading: { order: null } });
  expect(readTrfDates(written, 'month-first').start.date).toBe('2025-04-10');
});

it('reads round dates with the day first where only that puts them within the event', () => {
  const { rounds } = readTrfDates({ start: '2025/10/04', end: '2025/10/21', rounds: ['04/10/25', '21/10/25'] });
  expect(rounds.map(({ date }) => date)).toEqual(['2025-10-04', '2025-10-21']);
});
