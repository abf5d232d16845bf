import { changeFixture, draw, given, proposeDate, start } from './testing';

const league = () => given(start('round-robin', 4, { league: true, deadline: '2026-03-20' }));
const FRIDAY = '2026-03-13T18:00:00.000Z';
const AFTER_THE_DEADLINE = '2026-03-22T18:00:00.000Z';

it('a league opens all its fixtures at the start, each with the league’s deadline', () => {
  expect(league().open.map(({ deadline }) => deadline)).toEqual(Array(6).fill('2026-03-20'));
});

it('extending the deadline of one league fixture leaves the others alone', () => {
  const cup = league().when(changeFixture('r1b1', { deadline: '2026-04-01' }));
  expect(cup.fixture('r1b1').deadline).toBe('2026-04-01');
  expect(cup.fixture('r1b2').deadline).toBe('2026-03-20');
});

it.each([
  ['deadline', changeFixture('r1b1', { deadline: '2026-04-01' })],
  ['date to agree', proposeDate('r1b1', 'p1', FRIDAY)],
])('a fixture of a round robin that is played by rounds has no %s', (_, step) => {
  expect(given(start('round-robin', 4)).refusalOf(step)).toBe('not-in-this-format');
});

describe('a date that a league player proposes', () => {
  const proposed = () => league().when(proposeDate('r1b1', 'p1', FRIDAY));

  it('is not agreed by proposing it again', () => {
    const cup = proposed().when(proposeDate('r1b1', 'p1', FRIDAY));
    expect(cup.fixture('r1b1').appointment).toEqual({ startsAt: FRIDAY, proposedBy: 'p1', agreed: false });
  });

  it('is agreed when the opponent names the same time', () => {
    const cup = proposed().when(proposeDate('r1b1', 'p4', FRIDAY));
    expect(cup.fixture('r1b1').appointment).toMatchObject({ agreed: true });
  });

  it('is replaced when the opponent names another time', () => {
    const startsAt = '2026-03-14T10:00:00.000Z';
    const cup = proposed().when(proposeDate('r1b1', 'p4', startsAt));
    expect(cup.fixture('r1b1').appointment).toEqual({ startsAt, proposedBy: 'p4', agreed: false });
  });

  it.each([
    ['in the past', 'p1', '2026-03-09T18:00:00.000Z', 'date-passed'],
    ['after the deadline', 'p1', AFTER_THE_DEADLINE, 'date-after-deadline'],
    ['for a game of others', 'p2', FRIDAY, 'not-your-game'],
  ])('is refused when it is %s', (_, player, startsAt, code) => {
    expect(league().refusalOf(proposeDate('r1b1', player, startsAt))).toBe(code);
  });

  it('may lie after the league’s deadline once the fixture’s is extended', () => {
    const cup = league().when(changeFixture('r1b1', { deadline: '2026-04-01' }));
    expect(cup.refusalOf(proposeDate('r1b1', 'p1', AFTER_THE_DEADLINE))).toBeNull();
  });

  it('is refused once the game has a result', () => {
    const cup = league().when(draw('r1b1'));
    expect(cup.refusalOf(proposeDate('r1b1', 'p1', FRIDAY))).toBe('fixture-has-result');
  });
});
