import { dayNumber, dayOfNumber } from '@scorebook/calendar';
import { stop, warn, type ReportFacts, type ReportFinding } from './facts';
import { paceOf } from './pace';

const MOST_IN_A_DAY = { hours: 12, rapid: 15, blitz: 30 };
const LONGEST_DAYS = 30;
const SHORTEST_MINUTES = 3;

function wholeDay(date: string | null | undefined): string | null {
  return date?.length === 10 ? date : null;
}

function* required({ trf: { details, table } }: ReportFacts): Generator<ReportFinding> {
  const given = {
    name: details.name,
    city: details.city,
    federation: details.federation,
    dates: wholeDay(details.startDate) && wholeDay(details.endDate),
    arbiter: details.arbiter,
    time: paceOf(details.timeCode),
  };
  for (const [field, value] of Object.entries(given)) if (!value) yield stop('field-missing', 'event', { field });
  const undated = Array.from({ length: table.plannedRounds }, (_, at) => at + 1).filter(
    (round) => !details.roundDates?.[round - 1],
  );
  if (undated.length > 0) yield stop('rounds-undated', 'event', { count: undated.length, rounds: undated.join(', ') });
}

function* order({ trf: { details } }: ReportFacts): Generator<ReportFinding> {
  const [first, last] = [wholeDay(details.startDate), wholeDay(details.endDate)];
  if (first && last && last < first) yield stop('ends-before-start', 'event', { first, last });
  let before = '';
  for (const [at, day] of (details.roundDates ?? []).entries()) {
    if (!day) continue;
    if (day < before) yield stop('round-out-of-order', 'event', { round: at + 1, day, before });
    else if ((first && day < first) || (last && day > last))
      yield stop('round-outside-dates', 'event', { round: at + 1, day });
    before = day;
  }
}

function* time({ trf: { details } }: ReportFacts): Generator<ReportFinding> {
  const pace = paceOf(details.timeCode);
  if (!pace) return;
  const { minutes, speed, equal } = pace;
  if (minutes <= SHORTEST_MINUTES) yield warn('too-fast', 'event', { minutes });
  if (!equal) yield warn('unequal-times', 'event');
  const days = (details.roundDates ?? []).filter((day) => day !== null);
  for (const day of new Set(days)) {
    const rounds = days.filter((each) => each === day).length;
    const hours = (rounds * 2 * minutes) / 60;
    if (speed === 'standard' && hours > MOST_IN_A_DAY.hours) yield warn('day-too-long', 'event', { day, hours });
    if (speed !== 'standard' && rounds > MOST_IN_A_DAY[speed])
      yield warn('too-many-rounds', 'event', { day, rounds, most: MOST_IN_A_DAY[speed] });
  }
}

/** The first day of the month that is so many after that of `day`, when a list comes out. */
function listAfter(day: string, months: number): string {
  const index = Number(day.slice(0, 4)) * 12 + Number(day.slice(5, 7)) - 1 + months;
  return `${Math.floor(index / 12)}-${String((index % 12) + 1).padStart(2, '0')}-01`;
}

function* deadlines({ trf: { details }, players, setUpOn, today }: ReportFacts): Generator<ReportFinding> {
  const [first, last] = [wholeDay(details.startDate), wholeDay(details.endDate)];
  if (!first || !last) return;
  const strong = players.some(({ fideRating, sex }) => (fideRating ?? 0) > (sex === 'w' ? 2500 : 2700));
  const notice = strong && paceOf(details.timeCode)?.speed === 'standard' ? 30 : 3;
  const due = dayOfNumber(dayNumber(first) - notice);
  // The day of the registration is not known, so only a late set-up or the longer notice gives cause to ask.
  if (notice > 3 || (setUpOn !== null && setUpOn > due)) yield warn('registration', null, { notice, due });
  const days = dayNumber(last) - dayNumber(first) + 1;
  if (days > LONGEST_DAYS) yield warn('long-event', 'event', { days });
  const third = listAfter(last, 3);
  if (today >= third) yield warn('too-late', 'event', { third });
  else if (today >= listAfter(last, 1)) yield warn('late', null, { third });
}

function* list({ trf: { details }, list, arbiterLicensed }: ReportFacts): Generator<ReportFinding> {
  const [speed, month] = [paceOf(details.timeCode)?.speed ?? 'standard', details.startDate?.slice(0, 7)];
  if (!list) yield warn('no-list', 'list');
  else if (list.speed !== 'combined' && list.speed !== speed) yield warn('list-of-other-speed', 'list', { speed });
  else if (list.month === null) yield warn('list-month-unknown', 'list');
  else if (month && list.month !== month) yield warn('list-of-other-month', 'list', { list: list.month, month });
  if (details.arbiter && arbiterLicensed === false)
    yield warn('arbiter-unlicensed', 'event', { name: details.arbiter });
}

export function* checkEvent(facts: ReportFacts): Generator<ReportFinding> {
  if (!facts.standardChess) yield stop('not-standard-chess', null);
  if (facts.longMatches) yield stop('long-matches', null);
  if (facts.status === 'cancelled') yield warn('cancelled', 'console');
  if (facts.unrated) yield warn('unrated-event', 'console');
  for (const check of [required, order, time, list, deadlines]) yield* check(facts);
}
