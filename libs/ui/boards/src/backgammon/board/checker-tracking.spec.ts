import { applyStep, startingBoard, type Board } from '@scorebook/backgammon';
import { boardWith } from '../play/places';
import { traceOf, trackCheckers, type Play } from './checker-tracking';

function journeys(from: Board, to: Board, play: Play | null): string[] {
  const before = trackCheckers([], from, null);
  return trackCheckers(before, to, play)
    .filter((checker) => checker.moved)
    .map(({ id, seat, point }) => `${seat}: ${before.find((checker) => checker.id === id)!.point}/${point}`)
    .sort();
}

describe('trackCheckers', () => {
  it('starts with thirty distinct checkers at rest', () => {
    const checkers = trackCheckers([], startingBoard(), null);
    expect(new Set(checkers.map(({ id }) => id)).size).toBe(30);
    expect(checkers.filter(({ moved }) => moved)).toEqual([]);
  });

  it('follows the play when one checker overtakes another', () => {
    const play: Play = {
      seat: 0,
      steps: [
        [13, 7],
        [11, 10],
      ],
    };
    const [from, to] = [boardWith({ 13: 1, 11: 1 }, { 6: 2 }), boardWith({ 10: 1, 7: 1 }, { 6: 2 })];
    expect(journeys(from, to, play)).toEqual(['0: 11/10', '0: 13/7']);
  });

  it('sends a hit checker to the bar, and back when the replay steps backwards', () => {
    const from = boardWith({ 13: 2 }, { 18: 1 });
    const to = applyStep(from, 0, [13, 7]);
    const play: Play = { seat: 0, steps: [[13, 7]] };
    expect(journeys(from, to, play)).toEqual(['0: 13/7', '1: 18/25']);
    expect(journeys(to, from, play)).toEqual(['0: 7/13', '1: 25/18']);
  });
});

describe('traceOf', () => {
  it('marks where a checker left and arrived, but not its stop-over', () => {
    const play: Play = {
      seat: 0,
      steps: [
        [13, 8],
        [8, 5],
      ],
    };
    expect(traceOf(boardWith({ 13: 4, 8: 3, 5: 1 }, { 6: 2 }), play)).toEqual({
      left: [{ seat: 0, point: 13, level: 4 }],
      reached: [{ seat: 0, point: 5, level: 0 }],
    });
  });
});
