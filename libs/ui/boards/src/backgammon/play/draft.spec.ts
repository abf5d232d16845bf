import { applyStep, formatPlay, parsePlay, startingBoard, type Board, type Dice } from '@scorebook/backgammon';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { boardOf, diceOf, extend, movablePoints, obviousRoute, routesFrom, stepsOf, type Draft } from './draft';
import { boardWith } from './places';
import fc from 'fast-check';

const draftOf = (board: Board, dice: Dice, seat: Seat = 0): Draft => ({ board, seat, dice, routes: [] });
const moved = (draft: Draft, from: number, to: number): Draft => extend(draft, routesFrom(draft, from).get(to)!);
const unspent = (draft: Draft): number[] => diceOf(draft).flatMap(({ value, spent }) => (spent ? [] : [value]));

describe('a draft', () => {
  it('offers the targets of one die and of both', () => {
    expect(new Set(routesFrom(draftOf(startingBoard(), [5, 3]), 13).keys())).toEqual(new Set([10, 8, 5]));
  });

  it('goes round a blot unless the player stops on it', () => {
    for (const blot of [17, 15]) {
      const draft = moved(draftOf(boardWith({ 13: 2 }, { [blot]: 1 }), [5, 3]), 13, 5);
      expect(boardOf(draft)[1][25]).toBe(0);
    }
  });

  it('plays the higher die on a second tap, or the lower when that is blocked', () => {
    const draft = draftOf(startingBoard(), [3, 5]);
    expect(obviousRoute(draft, 13)).toEqual([{ step: [13, 8], die: 5 }]);
    expect(obviousRoute(draft, 24)).toEqual([{ step: [24, 21], die: 3 }]);
    expect(obviousRoute(draft, 7)).toBeUndefined();
  });

  it('spends dice as they are played', () => {
    expect(unspent(moved(draftOf(startingBoard(), [5, 3]), 13, 10))).toEqual([5]);
    expect(unspent(moved(draftOf(startingBoard(), [2, 2]), 13, 7))).toEqual([2]);
  });

  it('leaves one die when either could have borne the checker off', () => {
    expect(unspent(moved(draftOf(boardWith({ 3: 3 }, { 6: 2 }), [6, 5]), 3, 0))).toHaveLength(1);
  });

  it('is complete, with no die left, when the rest cannot be played', () => {
    const draft = moved(draftOf(boardWith({ 25: 2 }, { 6: 2 }), [6, 1]), 25, 24);
    expect(movablePoints(draft).size).toBe(0);
    expect(unspent(draft)).toEqual([]);
  });

  it('always ends in a play that the rules read as the position shown', () => {
    const die = fc.integer({ min: 1, max: 6 });
    const turns = fc.array(fc.tuple(die, die, fc.nat()), { minLength: 150, maxLength: 150 });
    fc.assert(
      fc.property(turns, (rolls) => {
        let board = startingBoard();
        let seat: Seat = 0;
        for (const [first, second, choice] of rolls) {
          const pick = <Item>(items: Item[]): Item => items[choice % items.length]!;
          let draft = draftOf(board, [first, second], seat);
          while (movablePoints(draft).size > 0) {
            draft = extend(draft, pick([...routesFrom(draft, pick([...movablePoints(draft)])).values()]));
          }
          if (draft.routes.length > 0) {
            const read = parsePlay(board, seat, draft.dice, formatPlay(board, seat, stepsOf(draft)));
            const after = read.ok && read.value.reduce((next, step) => applyStep(next, seat, step), board);
            expect(after).toEqual(boardOf(draft));
          }
          board = boardOf(draft);
          seat = otherSeat(seat);
        }
      }),
      { numRuns: 40 },
    );
  });
});
