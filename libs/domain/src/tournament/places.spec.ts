import { championOf, changeEntry, placingsOf, standingsOf, type TournamentRequest } from '../index';
import { Event } from './testing/event';

type Step = `${string} ${'first' | 'second' | 'nobody comes' | 'second stays away' | 'withdrawn' | 'disqualified'}`;

/** Takes the steps in turn. The better seed wins every game that they do not name. */
function played(size: number, request: Partial<TournamentRequest>, steps: Step[]) {
  const event = new Event(size, request);
  for (const step of steps) {
    const [, id = '', what] = /(\S+) (.*)/.exec(step)!;
    if (what === 'withdrawn' || what === 'disqualified') {
      event.must(changeEntry(event.decision, id, { status: what, note: 'why' }));
      continue;
    }
    while (event.fixture(id).status !== 'open') event.playNext();
    event.result(event.fixture(id), what === 'nobody comes' ? null : Number(what === 'second'), what!.includes(' '));
  }
  return event.playOut();
}

const places = ({ state }: Event) =>
  standingsOf(state)
    .map(({ player, rank }) => `${rank}:${player}`)
    .join(' ');

it.each<[string, number, Partial<TournamentRequest>, Step[], string]>([
  ['a final', 4, {}, ['r2b1 nobody comes'], '2:p1 2:p2 3:p3 3:p4'],
  ['the only match', 2, {}, ['r1b1 nobody comes'], '2:p1 2:p2'],
  ['a semi-final', 4, {}, ['r1b1 nobody comes'], '1:p2 2:p3 3:p1 3:p4'],
  ['both semi-finals', 4, {}, ['r1b1 nobody comes', 'r1b2 nobody comes'], '3:p1 3:p2 3:p3 3:p4'],
  ['a third-place match', 4, { thirdPlace: true }, ['t1b1 nobody comes'], '1:p1 2:p2 4:p3 4:p4'],
  ['a grand final', 3, { format: 'double-elimination' }, ['f1b1 nobody comes'], '2:p1 2:p2 3:p3'],
  ['a deciding final', 3, { format: 'double-elimination' }, ['f1b1 second', 'f2b1 nobody comes'], '2:p1 2:p2 3:p3'],
  ['a consolation final', 4, { format: 'consolation' }, ['c1b1 nobody comes'], '1:p1 2:p2 4:p3 4:p4'],
  ['the main final of a consolation event', 4, { format: 'consolation' }, ['r2b1 nobody comes'], '2:p1 2:p2 3:p3 4:p4'],
  ['a final, with one then disqualified', 4, {}, ['r2b1 nobody comes', 'p1 disqualified'], '2:p2 3:p3 3:p4 4:p1'],
  ['a final whose winner is disqualified', 4, {}, ['r2b1 second stays away', 'p1 disqualified'], '2:p2 3:p3 3:p4 4:p1'],
  ['a final that is a bye', 4, {}, ['r1b1 first', 'p1 withdrawn', 'r1b2 nobody comes'], '2:p1 3:p4 4:p2 4:p3'],
  [
    'a third-place match that is a bye',
    4,
    { thirdPlace: true },
    ['r1b1 second stays away', 'r1b2 nobody comes'],
    '1:p1 4:p2 4:p3 4:p4',
  ],
])('staying away from %s wins no place', (_, size, request, steps, expected) => {
  const event = played(size, request, steps);
  expect(places(event)).toBe(expected);
  expect(championOf(event.state, standingsOf(event.state))).toBe(/^1:(\w+)/.exec(expected)?.[1] ?? null);
});

it('leaves first place empty when nobody comes to the last game of an event with lives', () => {
  const event = new Event(2, { format: 'lives', lives: 1 });
  event.result(event.open[0]!, null, true);
  expect(places(event)).toBe('2:p1 2:p2');
});

it('gives the absent finalists no season points for first place', () => {
  expect(placingsOf(played(4, {}, ['r2b1 nobody comes']).state).map(({ place }) => place)).toEqual([2, 2, 3, 3]);
});

it('leaves first place empty when nobody comes to its play-off', () => {
  const event = new Event(2, { format: 'round-robin', tieRule: 'play-off' });
  event.result(event.open[0]!, null);
  event.result(event.open[0]!, null, true);
  expect(places(event)).toBe('2:p1 2:p2');
});

it.each<[string, Partial<TournamentRequest>, Step[], string]>([
  [
    'a runner-up who played, when the winner is disqualified',
    {},
    ['r2b1 first', 'p1 disqualified'],
    '1:p2 2:p3 2:p4 4:p1',
  ],
  ['a winner by walkover', {}, ['r2b1 second stays away'], '1:p1 2:p2 3:p3 3:p4'],
  [
    'an unbeaten winner who then goes home',
    { format: 'double-elimination' },
    ['f1b1 first', 'p1 withdrawn'],
    '1:p1 2:p2 3:p3 4:p4',
  ],
])('gives first place to %s', (_, request, steps, expected) => {
  expect(places(played(4, request, steps))).toBe(expected);
});

it('marks the winner of each flight, also while another is still being played', () => {
  const event = new Event(4, { format: 'consolation' });
  const winners = () =>
    standingsOf(event.state).flatMap(({ player, section, wonSection }) => (wonSection ? `${player} ${section}` : []));
  for (const id of ['r1b1', 'r1b2', 'r2b1']) event.result(event.fixture(id), 0);
  expect(winners()).toEqual(['p1 main']);
  event.playOut();
  expect(winners()).toEqual(['p1 main', 'p3 consolation']);
});

it.each(['swiss', 'round-robin', 'knockout'])('a past round’s table of a %s has no later game to play', (format) => {
  const event = new Event(4, { format });
  for (const fixture of event.open) event.result(fixture, 0);
  if (format !== 'knockout') event.nextRound();
  expect(standingsOf(event.state, 1).map(({ remaining }) => remaining)).toEqual([0, 0, 0, 0]);
  expect(standingsOf(event.state)[0]!.remaining).toBeGreaterThan(0);
});
