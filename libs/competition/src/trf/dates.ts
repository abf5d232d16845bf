const MONTHS = ['jan', 'feb', 'mar', 'apr', 'may', 'jun', 'jul', 'aug', 'sep', 'oct', 'nov', 'dec'];
const LONGEST_DATE = 30;

function isoDate(year: number, month: number, day: number): string | undefined {
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1] ?? 0;
  if (year < 1000 || year > 9999 || day < 1 || day > days) return undefined;
  return [year, month, day].map((part) => String(part).padStart(2, '0')).join('-');
}

function numbersIn(text: string): number[] {
  return (text.match(/\d+/g) ?? []).map(Number);
}

/** YYYY-MM-DD, if the text can mean only one day. */
export function parseDate(text: string): string | undefined {
  if (text.length > LONGEST_DATE) return undefined;
  const [first = 0, second = 0, third = 0] = numbersIn(text);
  const words = text.toLowerCase().match(/[a-z]{3,}/g) ?? [];
  const month = MONTHS.findIndex((name) => words.some((word) => word.startsWith(name))) + 1;
  if (month > 0) return isoDate(second, month, first) ?? isoDate(first, month, second);
  if (/^\d{8}$/.test(text)) return parseDate(text.replace(/(....)(..)/, '$1-$2-'));
  if (first > 31) return isoDate(first, second, third);
  const dayFirst = isoDate(third, second, first);
  const monthFirst = isoDate(third, first, second);
  // Those who put the month first do not write dates with dots.
  if (dayFirst && monthFirst && dayFirst !== monthFirst && !text.includes('.')) return undefined;
  return dayFirst ?? monthFirst;
}

/** Round dates are YY/MM/DD, in the century that is nearest to the given year. Some programs swap day and month. */
export function parseRoundDates(texts: readonly string[], nearYear: number): (string | undefined)[] {
  const read = (swapped: boolean): (string | undefined)[] =>
    texts.map((text) => {
      if (!/^\d\d\D\d\d\D\d\d$/.test(text)) return parseDate(text);
      const [short = 0, second = 0, third = 0] = numbersIn(text);
      const year = short + 100 * Math.round((nearYear - short) / 100);
      return swapped ? isoDate(year, third, second) : isoDate(year, second, third);
    });
  const [standard, swapped] = [read(false), read(true)];
  return standard.includes(undefined) && !swapped.includes(undefined) ? swapped : standard;
}
