import { dayNumber } from './dates';
import { DATE_ORDERS, type DateOrder } from './spelling';

type Readings = ReadonlyMap<DateOrder, string>;

const LONGEST_EVENT_DAYS = 31;
const NEAR_DAYS = 7;

function narrowed(orders: readonly DateOrder[], test: (order: DateOrder) => boolean): readonly DateOrder[] {
  const left = orders.filter(test);
  return left.length > 0 ? left : orders;
}

/** Whether a day belongs with the certain ones, where those are close enough together to be of one event. */
function nearnessTo(certain: readonly string[]): (day: string) => boolean {
  const days = certain.map(dayNumber).sort((a, b) => a - b);
  const [first = Infinity, last = -Infinity] = [days[0], days.at(-1)];
  return (day) =>
    last - first <= LONGEST_EVENT_DAYS && dayNumber(day) >= first - NEAR_DAYS && dayNumber(day) <= last + NEAR_DAYS;
}

/** The orders that a file's dates leave possible. Dates that contradict each other settle nothing. */
export function possibleOrders(
  all: readonly Readings[],
  { certain, today, dotted }: { certain: readonly string[]; today: string; dotted: boolean },
): readonly DateOrder[] {
  let orders: readonly DateOrder[] = DATE_ORDERS.filter((order) => all.every((readings) => readings.has(order)));
  if (orders.length === 0) return DATE_ORDERS;
  const datesIn = (order: DateOrder): string[] => all.flatMap((readings) => readings.get(order) ?? []);

  // Years yet to come show where the year stands. One may be a slip, so it takes two to speak for the rare order.
  const yearsToCome = (order: DateOrder): number =>
    new Set(datesIn(order).filter((date) => date.slice(0, 4) > today.slice(0, 4))).size;
  if (orders.includes('year-first'))
    orders = narrowed(orders, (order) => yearsToCome(order) < (order === 'year-first' ? 1 : Math.min(2, all.length)));

  const isNear = nearnessTo(certain);
  orders = narrowed(orders, (order) => datesIn(order).every(isNear));
  // Those who put the month first do not write dates with dots.
  return dotted && orders.includes('day-first') ? orders.filter((order) => order !== 'month-first') : orders;
}
