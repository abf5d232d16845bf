import type { CongressTerms, Limits } from './congress';
import { speedOfSection } from './entries';
import { sectionsFor } from './placement';
import { setUpCongress } from './set-up';
import { periodsOf, timeControlOf } from './time-control';

const limits = (given: Partial<Limits>): Limits => ({
  ratingFrom: null,
  ratingUnder: null,
  ageFrom: null,
  ageUnder: null,
  ...given,
});

describe('placing', () => {
  const sections = Object.entries({
    masters: { ratingFrom: 2200 },
    open: {},
    major: { ratingUnder: 2000 },
    minor: { ratingUnder: 1600 },
    under12: { ageUnder: 12 },
    over65: { ageFrom: 65 },
  }).map(([name, given]) => ({ name, limits: limits(given) }));

  it.each([
    [2200, null, 'masters'],
    [2000, null, 'open'],
    [1999, null, 'major'],
    [1599, '1990', 'minor'],
    [null, null, 'minor'],
    [2100, '2015-01-01', 'under12'],
    [1500, '2014-12-31', 'minor'],
    [1700, '1962-12-31', 'over65'],
    [1700, '1963', 'major'],
  ])('puts a rating of %s, born %s, in %s', (rating, born, name) => {
    expect(sectionsFor(sections, () => ({ rating, born }), '2027-03-06')[0]?.name).toBe(name);
  });
});

describe('a schedule', () => {
  function refusalOf(...rounds: string[]) {
    const schedule = rounds.map((round) => ({ day: `2027-03-${round.slice(0, 2)}`, time: round.slice(3) || null }));
    const days = { firstDay: '2027-03-06', lastDay: '2027-03-07' };
    const terms: CongressTerms = {
      ...days,
      federation: null,
      phoneEntries: true,
      checkIn: false,
      sections: [],
      schedule,
    };
    const decided = setUpCongress(null, terms);
    return decided.ok ? null : `${decided.refusal.code} ${decided.refusal.params.round}`;
  }

  it.each([
    [['06 10:00', '06', '06 15:00', '07 09:00'], null],
    [['07', '06'], 'schedule-out-of-order 2'],
    [['06 10:00', '06 10:00'], 'schedule-out-of-order 2'],
    [['06 15:00', '06', '06 10:00'], 'schedule-out-of-order 3'],
    [['06', '08'], 'round-outside-dates 2'],
  ])('of %j gives %s', (rounds, refusal) => {
    expect(refusalOf(...rounds)).toBe(refusal);
  });
});

it.each([
  ['40/6000+30:900+30', 'standard'],
  ['1800+30', 'standard'],
  ['900+10', 'rapid'],
  ['600', 'blitz'],
])('reads %s as %s, and writes it back', (timeControl, speed) => {
  expect(speedOfSection({ timeControl })).toBe(speed);
  expect(timeControlOf(periodsOf(timeControl))).toBe(timeControl);
});
