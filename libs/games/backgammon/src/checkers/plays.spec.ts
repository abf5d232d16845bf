import fc from 'fast-check';
import type { Board, CheckerStep, Dice } from '../model';
import { boardWith } from '../testing/boards';
import { playAtRandom } from '../testing/random-match';
import { codeOf, valueOf } from '../testing/table';
import { applyStep, applySteps, startingBoard } from './board';
import { parseDice } from './dice';
import { parsePlay } from './judge-play';
import { legalPlays } from './legal-plays';
import { nextSteps } from './next-steps';
import { formatPlay } from './notation';

const START = '24:2 13:5 8:3 6:5';

function read(mine: string, theirs: string, dice: string, text: string): string {
  const board = boardWith(mine, theirs);
  const steps = parsePlay(board, 0, parseDice(dice)!, text);
  return steps.ok ? formatPlay(board, 0, steps.value) : codeOf(steps);
}

describe('legal plays', () => {
  it.each([
    ['only the larger die, if either but not both', '13:1', '23:2', '65', ['13/7']],
    ['the smaller die, if it alone', '13:1', '18:2 23:2', '65', ['13/8']],
    ['both dice in the one order that works', '13:1', '18:2', '65', ['13/2']],
    ['nothing when the bar cannot be left', 'bar:1 13:2', '6:2 5:2', '65', []],
    ['entering first', 'bar:2 13:2', '6:2', '65', ['bar/20']],
    ['as much of a double as there is', '24:1', '10:2', '33', ['24/18']],
    ['each route that hits differently', '13:1', '18:1', '65', ['13/7*/2', '13/2']],
    ['a high die from the highest point', '4:1 2:2', '6:2', '65', ['4/off 2/off']],
    ['no bearing off from below a blocked checker', '6:1 2:2', '23:2 24:2', '54', []],
    ['both dice with the last checker', '5:1', '21:1', '51', ['5/4*/off']],
  ])('%s', (_, mine, theirs, dice, expected) => {
    const board = boardWith(mine, theirs);
    expect(legalPlays(board, 0, parseDice(dice)!).map(({ steps }) => formatPlay(board, 0, steps))).toEqual(expected);
  });
});

describe('reading a play', () => {
  it.each([
    ['61', '8/7 13/7', '13/7 8/7'],
    ['65', '24/18/13', '24/13'],
    ['65', '18/13, 24/18', '24/13'],
    ['33', '8/5 (2) 6/3(2)', '8/5(2) 6/3(2)'],
    ['55', '13/3(2)', '13/3(2)'],
    ['31', '8-5 6-5', '8/5 6/5'],
    ['31', '8/5', 'die-not-played'],
    ['31', '', 'die-not-played'],
    ['31', '13/12 8/5', 'blocked-point'],
    ['55', '24/14 13/3', 'blocked-point'],
    ['31', '9/6 6/5', 'no-checker'],
    ['31', '8/11 6/5', 'wrong-direction'],
    ['31', '8/4 6/5', 'wrong-distance'],
    ['61', '6/off 6/5', 'early-bearoff'],
    ['31', 'e4', 'unreadable-play'],
    ['31', '26/23 6/5', 'unreadable-play'],
  ])('%s: %j at the start is %s', (dice, text, expected) => {
    expect(read(START, START, dice, text)).toBe(expected);
  });

  it.each([
    ['bar:1 6:1', '6:2', '51', '25/20 6/5', 'bar/20 6/5'],
    ['5:2', '6:2', '55', 'Bar/Off', 'no-checker'],
    ['5:2 1:1', '6:2', '65', '5/0 5/Off', '5/off(2)'],
    ['bar:1 13:2', '6:2', '51', '13/8 13/12', 'moved-while-on-bar'],
    ['13:1', '23:2', '65', '13/8', 'smaller-die'],
    ['6:2 2:2', '6:2', '43', '2/off 6/3', 'higher-checker-first'],
    ['13:1', '18:1', '65', '13/2', '13/2'],
    ['13:1', '18:1', '65', '13/2*', '13/7*/2'],
    ['13:1', '18:1', '65', '13/7 7/2', '13/7*/2'],
    ['13:1', '18:1 17:2', '65', '13/2', '13/7*/2'],
    ['13:1', '18:1 17:1', '65', '13/2', 'ambiguous-play'],
    ['13:1', '18:1 17:1', '65', '13/8*/2', '13/8*/2'],
    ['7:2', '20:1', '22', '7/5*(2) 5/3(2)', '7/5*/3 7/3'],
    ['5:1', '21:1', '51', '5/off', '5/4*/off'],
    ['6:2', '20:1', '61', '6/off', 'die-not-played'],
  ])('with %s against %s, %s: %s is %s', (mine, theirs, dice, text, expected) => {
    expect(read(mine, theirs, dice, text)).toBe(expected);
  });
});

describe('playing step by step', () => {
  it('offers no first step that would strand the other die', () => {
    const board = boardWith('13:1 3:1', '18:2 6:2');
    expect(nextSteps(board, 0, [6, 2], [])).toEqual([{ step: [13, 11], die: 2 }]);
  });

  it('lets the last checker come straight off when nothing is in the way', () => {
    const board = boardWith('5:1', '6:2');
    expect(nextSteps(board, 0, [5, 1], [])).toContainEqual({ step: [5, 0], die: 5 });
    expect(nextSteps(board, 0, [5, 1], [[5, 0]])).toEqual([]);
  });

  it('leaves the board that it is given alone', () => {
    const board = startingBoard();
    expect(applyStep(board, 1, [24, 18])[1][18]).toBe(1);
    expect(board).toEqual(startingBoard());
  });
});

describe('in positions from random games', () => {
  const die = fc.integer({ min: 1, max: 6 });
  const anyBoard = fc
    .tuple(fc.nat(), fc.nat(200))
    .map(([seed, most]) => playAtRandom({ length: 1 }, seed, most).state.board);
  const anyTurn = fc.tuple(anyBoard, fc.tuple(die, die));

  function boardsByClicking(board: Board, dice: Dice, made: CheckerStep[]): string[] {
    const next = nextSteps(board, 0, dice, made);
    if (next.length === 0) return made.length === 0 ? [] : [applySteps(board, 0, made).join()];
    return next.flatMap(({ step }) => boardsByClicking(board, dice, [...made, step]));
  }

  it('single steps reach exactly the legal plays', () => {
    fc.assert(
      fc.property(anyTurn, ([board, dice]) => {
        const reached = legalPlays(board, 0, dice).map((play) => play.board.join());
        expect(new Set(boardsByClicking(board, dice, []))).toEqual(new Set(reached));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  it('every play reads back from its notation', () => {
    fc.assert(
      fc.property(anyTurn, ([board, dice]) => {
        for (const play of legalPlays(board, 1, dice)) {
          const steps = valueOf(parsePlay(board, 1, dice, formatPlay(board, 1, play.steps)));
          expect(applySteps(board, 1, steps)).toEqual(play.board);
        }
      }),
      { seed: 2, numRuns: 100 },
    );
  });
});
