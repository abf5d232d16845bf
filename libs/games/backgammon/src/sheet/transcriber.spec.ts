import { backgammon } from '../backgammon';
import { formatPlay } from '../checkers/notation';
import { plainSettings } from '../match/settings';
import type { BackgammonFact, BackgammonState } from '../model';
import { playAtRandom } from '../testing/random-match';
import { turnText } from './read-entry';
import { transcriber } from './transcriber';

const context = { notation: 'en', opener: 0 } as const;
const STARTED: BackgammonFact = { type: 'game-started', game: 1, score: [0, 0], crawford: false };

function after(entries: string[], crawford = false) {
  let state = backgammon.evolve(backgammon.start(plainSettings(5)), { ...STARTED, crawford });
  const read = entries.map((text) => {
    const entry = transcriber.read(state, text, context);
    state = entry.facts.reduce(backgammon.evolve, state);
    return entry.usual ?? `${entry.fault?.code}${entry.stands ? ' stands' : ''}`;
  });
  return { state, last: read.at(-1) };
}

test.each([1, 2, 3])('the turns of random match %i, typed in, give the facts of online play', (seed) => {
  let state: BackgammonState = backgammon.start(plainSettings(3));
  let turns = 0;
  for (const fact of playAtRandom({ length: 3 }, seed).facts) {
    if (fact.type === 'played' && state.dice) {
      const beforeRoll = { ...state, dice: null, phase: 'to-roll' as const };
      const text = turnText(state.dice, formatPlay(state.board, fact.seat, fact.steps));
      expect(transcriber.read(beforeRoll, text, context).facts[1]).toEqual(fact);
      turns++;
    }
    state = backgammon.evolve(state, fact);
  }
  expect(turns).toBeGreaterThan(5);
});

test.each([
  ['1-3: 6/5, 8/5', '31: 8/5 6/5'],
  ['31|8/5 6/5', '8/5 6/5'],
  ['33|31 8/5 6/5', '31: 8/5 6/5'],
  ['33 8/5(4)', 'opening-roll-first'],
  ['31 8/5 6/4', 'wrong-distance stands'],
  ['31 8/5', 'die-not-played stands'],
  ['31 7/4 5/4', 'no-checker'],
  ['31 smudge', 'unreadable-play'],
  ['71 8/1 6/5', 'unreadable-turn'],
  ['31|42 8/4 6/4', 'play-missing'],
  ['31 24/20|Doubles => 2|elfogad', 'take'],
  ['31 24/20|d|d|42', 'entry-after-end'],
  ['31 24/20|d|el', 'unreadable-turn'],
  ['31 24/20|double|42 8/4 6/4', 'answer-the-double'],
  ['31 24/20|take', 'no-double-offered'],
])('%s ends as %s', (entries, expected) => expect(after(entries.split('|')).last).toBe(expected));

test('a double in the Crawford game is flagged, and stands', () => {
  expect(after(['31 24/20', 'double'], true).last).toBe('double-in-crawford stands');
});

test('steps are completed in any order, and only legal entries are offered', () => {
  expect(transcriber.complete(after([]).state, '13 6/5 8', context)).toEqual(['31: 8/5 6/5']);
  expect(transcriber.complete(after(['31 24/20', 'double']).state, '', context)).toEqual(['take', 'drop']);
});
