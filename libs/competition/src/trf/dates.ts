import { DATE_ORDERS, FileDates, type DateOrder, type DateReading } from '@scorebook/calendar';

const SHORT = /^(\d\d)\D(\d\d)\D(\d\d)$/;
/** Round dates are YY/MM/DD, but some programs write the parts in another order. */
const ROUND_FORMS = ['$1-$2-$3', '$1-$3-$2', '$3-$2-$1', '$3-$1-$2'];
/** Two-digit years are read as 1970 to 2069 when no other date settles the century. */
const USUAL_YEAR = 2019;

export interface WrittenDates {
  readonly start: string;
  readonly end: string;
  readonly rounds: readonly string[];
}

export interface TrfDates {
  readonly start: DateReading;
  readonly end: DateReading;
  readonly rounds: readonly DateReading[];
  readonly reading: FileDates['reading'];
}

function areInOrder(dates: readonly DateReading[]): boolean {
  const days = dates.flatMap(({ date }) => (date?.length === 10 ? date : []));
  return days.every((day, at) => (days[at - 1] ?? day) <= day);
}

function roundsFit({ start, end, rounds }: Omit<TrfDates, 'reading'>): boolean {
  return rounds.every((round) => round.problem === null && areInOrder([start, round, end]));
}

function readIn(written: WrittenDates, order: DateOrder | undefined): TrfDates {
  const long = written.rounds.filter((text) => !SHORT.test(text));
  const dates = new FileDates([written.start, written.end, ...long], { order, dotsMeanDayFirst: true });
  const [start, end] = [dates.read(written.start), dates.read(written.end)];
  const nearYear = Number((start.date ?? end.date)?.slice(0, 4) ?? USUAL_YEAR);
  const spelledOut = (text: string, form: string): string => {
    if (!SHORT.test(text)) return text;
    const date = text.replace(SHORT, form);
    return `${Math.round((nearYear - Number(date.slice(0, 2))) / 100)}${date}`;
  };
  const forms = ROUND_FORMS.map((form) => written.rounds.map((text) => dates.read(spelledOut(text, form))));
  const hasSpan = start.date?.length === 10 && end.date?.length === 10;
  const rounds =
    forms.find((each) => hasSpan && roundsFit({ start, end, rounds: each })) ??
    forms.slice(0, 2).find((each) => each.every(({ problem }) => problem === null)) ??
    forms[0] ??
    [];
  return { start, end, rounds, reading: dates.reading };
}

/** An event ends after it starts, and its rounds lie in between. That settles most of what its dates leave open. */
export function readTrfDates(written: WrittenDates, chosen?: DateOrder): TrfDates {
  const plain = readIn(written, chosen);
  if (plain.reading?.order !== null) return plain;
  const possible = (mine: DateReading, { candidates }: DateReading): boolean =>
    mine.problem !== 'ambiguous' && mine.candidates.every((date) => candidates.includes(date));
  const sound = DATE_ORDERS.map((order) => readIn(written, order)).filter(
    ({ start, end }) => possible(start, plain.start) && possible(end, plain.end) && areInOrder([start, end]),
  );
  const standard = readIn({ ...written, start: '', end: '' }, undefined).rounds;
  const fitting = sound.filter((each) => roundsFit({ ...each, rounds: standard }));
  const [settled, rival] = fitting.length > 0 ? fitting : sound;
  return settled && !rival ? settled : plain;
}
