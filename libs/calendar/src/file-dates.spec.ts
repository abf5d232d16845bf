import { dateOfPlay, FileDates, writtenDatesOfPlay, type DateOptions } from '.';

const today = '2027-01-02';
const read = (text: string) => new FileDates([text], { today }).read(text);
function readAll(texts: string[], options: DateOptions = {}) {
  const dates = new FileDates(texts, { today, ...options });
  return { dates: texts.map((text) => dates.read(text).date), order: dates.reading?.order };
}

it.each([
  ['2003.03.24', '2003-03-24'],
  ['2003.3.4', '2003-03-04'],
  ['2003.03.??', '2003-03'],
  ['??.03.2003', '2003-03'],
  ['??.??.2003', '2003'],
  ['2003.??.24', '2003'],
  ['1849-??-??', '1849'],
  ['1985/00/00', '1985'],
  ['1950.', '1950'],
  ['1950.0', '1950'],
  ['2003-04', '2003-04'],
  ['03/2003', '2003-03'],
  ['March 2003', '2003-03'],
  ['20-01-1996', '1996-01-20'],
  ['3/24/98', '1998-03-24'],
  ['14.5.2012', '2012-05-14'],
  ['28. 07. 2005', '2005-07-28'],
  ['17 april 2009', '2009-04-17'],
  ['3 mei 2009', '2009-05-03'],
  ['mardi 1er août 2006', '2006-08-01'],
  ['5 de enero de 2006', '2006-01-05'],
  ['9 мая 1985 г.', '1985-05-09'],
  ['2019. március 4., hétfő', '2019-03-04'],
  ['2019. III. 4.', '2019-03-04'],
  ['Sun, Mar 24th, 2019', '2019-03-24'],
  ['4-Mar-10', '2010-03-04'],
  ['20190324', '2019-03-24'],
  ['2019-03-24T23:30:00+01:00', '2019-03-24'],
  ['3/24/2019 7:30:00 PM', '2019-03-24'],
  ['43548', '2019-03-24'],
  ['43548.8125', '2019-03-24'],
  ['2004.10.27 - 2004.11.01', '2004'],
  ['24-26 March 2003', '2003-03'],
  ['24.-26.03.2003', '2003-03'],
  ['2023-09-05,06', '2023-09'],
  ['2027', '2027'],
  ['????.??.??', null],
  ['0000.00.00', null],
  ['1899.12.30', null],
  ['', null],
])('reads "%s" as %s', (text, date) => expect(read(text)).toMatchObject({ date, problem: null }));

it.each([
  ['04/05/2012', '2012', 'ambiguous'],
  ['4.5.2012', '2012', 'ambiguous'],
  ['03.08.04', null, 'ambiguous'],
  ['2023.02.29', '2023', 'unreadable'],
  ['Spring 1998', '1998', 'unreadable'],
  ['before 1950', null, 'unreadable'],
  ['last week', null, 'unreadable'],
  ['2007/2008', null, 'no-year'],
  ['2007/08', null, 'no-year'],
  ['199?.??.??', null, 'no-year'],
  ['????.03.24', null, 'no-year'],
  ['2027.01.03', null, 'future'],
  ['2126', null, 'future'],
])('keeps of "%s" only %s, and reports it as %s', (text, date, problem) =>
  expect(read(text)).toMatchObject({ date, problem }),
);

it('takes dots to put the day first where that is the rule of the file', () =>
  expect(readAll(['4.5.2012'], { dotsMeanDayFirst: true }).dates).toEqual(['2012-05-04']));

it('names both days that an ambiguous date can mean', () =>
  expect(read('04/05/2012').candidates).toEqual(['2012-05-04', '2012-04-05']));

it.each([
  ['a day over 12', ['04/10/2025', '21/10/2025'], '2025-10-04', 'day-first'],
  ['a day over 12 in the middle', ['04/10/2025', '4/21/2025'], '2025-04-10', 'month-first'],
  ['a day over 12, against the dots', ['04.10.2025', '04.21.2025'], '2025-04-10', 'month-first'],
  ['years that are yet to come', ['03.08.04', '03.07.29', '03.07.30'], '2003-08-04', 'year-first'],
  ['the other days of the event', ['12-08-2021', '2021.08.13'], '2021-08-12', 'day-first'],
])('settles the order by %s', (_, texts, first, order) =>
  expect(readAll(texts)).toMatchObject({ dates: { 0: first }, order }),
);

it.each([
  ['dates that contradict each other', ['04/10/2025', '21/10/2025', '10/22/2025'], '2025'],
  ['days that are far apart', ['03/10/2021', '2021.01.15', '2021.06.20'], '2021'],
  ['one year that may be a slip', ['24/03/19', '24/03/29'], null],
])('leaves the order open among %s', (_, texts, first) =>
  expect(readAll(texts)).toMatchObject({ dates: { 0: first }, order: null }),
);

it('follows a chosen order wherever a date allows it', () =>
  expect(readAll(['04/10/2025', '21/10/2025'], { order: 'month-first' })).toEqual({
    dates: ['2025-04-10', '2025-10-21'],
    order: 'month-first',
  }));

it('asks nothing where no date depends on the order', () =>
  expect(readAll(['2003.03.04', '24/03/2019', '1.1.1965']).order).toBeUndefined());

it.each([
  ['chess', { Date: '????.??.??', EventDate: '1999.01.01' }, null],
  ['chess', { Date: '2003.??.??', UTCDate: '2003.03.24' }, '2003-03-24'],
  ['chess', { Date: '2003.03.23', UTCDate: '2003.03.24' }, '2003-03-23'],
  ['backgammon', { EventDate: '1999.01.01' }, '1999-01-01'],
])('dates a game of %s with the tags %j to %s', (kind, tags, date) =>
  expect(dateOfPlay(writtenDatesOfPlay(tags, kind)).date).toBe(date),
);

it('never reads a future date, or one that the calendar lacks, out of jumbled parts', () => {
  const parts = [
    '2003',
    '2126',
    '0',
    '00',
    '4',
    '13',
    '29',
    '31',
    '99999',
    '??',
    'feb',
    'v',
    '.',
    '/',
    '-',
    ' - ',
    ' ',
    ',',
  ];
  let seed = 1;
  const next = (count: number) => (seed = (seed * 48271) % 2147483647) % count;
  const texts = Array.from({ length: 5000 }, () =>
    Array.from({ length: 1 + next(8) }, () => parts[next(parts.length)]).join(''),
  );
  const dates = new FileDates(texts, { today });
  const found = texts.flatMap((text) => dates.read(text).date ?? []);
  expect(found.length).toBeGreaterThan(100);
  expect(found.filter((date) => date > today || !new Date(date).toISOString().startsWith(date))).toEqual([]);
});
