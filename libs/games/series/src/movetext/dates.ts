const YEAR_FIRST = /^(?<year>\d{4})[./-] ?(?<month>\d\d?)[./-] ?(?<day>\d\d?)(?!\d)/;
/** With dots the day comes first wherever this form is used. With slashes the order cannot be known. */
const DAY_FIRST = /^(?<day>\d\d?)\.(?<month>\d\d?)\.(?<year>\d{4})$/;

function daysIn(year: number, month: number): number {
  if (month !== 2) return [4, 6, 9, 11].includes(month) ? 30 : 31;
  return year % (year % 100 === 0 ? 400 : 4) === 0 ? 29 : 28;
}

/** YYYY-MM-DD, for a whole, real date. */
export function readDate(text = ''): string | null {
  const { year = '', month = '', day = '' } = (YEAR_FIRST.exec(text) ?? DAY_FIRST.exec(text))?.groups ?? {};
  if (+year < 1000 || +month < 1 || +month > 12 || +day < 1 || +day > daysIn(+year, +month)) return null;
  return `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}

/** Without a whole date, as much as the file that the game came from had. */
export function formatDate(playedOn: string | null, written = ''): string {
  const whole = playedOn ?? readDate(written);
  if (whole) return whole.replaceAll('-', '.');
  const [, year = '????', month = '??'] = /^(\d{4})(?!\d)(?:[./-](0[1-9]|1[0-2])(?!\d))?/.exec(written) ?? [];
  return `${year}.${month}.??`;
}
