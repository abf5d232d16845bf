import fc from 'fast-check';
import type { Dice } from '../model';
import { BAR, startingBoard } from './board';
import { searchReadings } from './judge-play';
import { legalPlays } from './legal-plays';
import { plainSteps } from './plain-steps';

const die = fc.integer({ min: 1, max: 6 });
const POINTS = Array.from({ length: BAR }, (_, index) => index + 1);

it('gives the steps that the search gives, whenever it gives any', () => {
  let board = startingBoard();
  const compared = { all: 0, fromBar: 0 };
  for (const [turn, [one, other, choice]] of fc
    .sample(fc.tuple(die, die, fc.nat()), { seed: 1, numRuns: 400 })
    .entries()) {
    const [dice, seat]: [Dice, 0 | 1] = [[one, other], turn % 2 ? 1 : 0];
    for (const first of POINTS)
      for (const second of POINTS) {
        const moves = [
          { from: first, to: Math.max(first - one, 0), starred: choice % 5 === 0 },
          { from: second, to: Math.max(second - other, 0), starred: false },
        ];
        const steps = plainSteps(board[seat], board[seat ? 0 : 1], dice, moves);
        if (!steps) continue;
        expect([steps]).toEqual(searchReadings(board, seat, dice, moves));
        compared.all++;
        compared.fromBar += Number(first === BAR);
      }
    const plays = legalPlays(board, seat, dice);
    board = turn % 80 === 79 ? startingBoard() : (plays[choice % plays.length]?.board ?? board);
  }
  expect(compared.all).toBeGreaterThan(1000);
  expect(compared.fromBar).toBeGreaterThan(50);
});
