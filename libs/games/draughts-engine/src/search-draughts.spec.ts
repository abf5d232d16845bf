import {
  DRAUGHTS_VARIANTS,
  draughtsRules as rules,
  legalRoutes,
  playRoute,
  type DraughtsPlay,
} from '@scorebook/draughts';
import type { SearchRequest } from './model';
import { searchDraughts } from './search-draughts';
import { randomGame, setUp } from './testing/games';

const STOPPED_CLOCK = { now: () => 0 };

function search(variant: string, position: string | null, more: Partial<SearchRequest> = {}, host = STOPPED_CLOCK) {
  const report = searchDraughts({ variant, position, limits: { depth: 4 }, ...more }, host);
  if (!report.ok) throw new Error(report.refusal.code);
  return report.value;
}

/** By trying every move: whether the side to move wins within so many plies. */
function canWin(play: DraughtsPlay, plies: number): boolean {
  return legalRoutes(play.position).some((route) => {
    const after = playRoute(play, route);
    const ending = rules.ending(after);
    if (ending || plies < 3) return ending?.reason === 'no-moves';
    return legalRoutes(after.position).every((reply) => canWin(playRoute(after, reply), plies - 2));
  });
}

describe.each(DRAUGHTS_VARIANTS)('%s', (variant) => {
  it('gives different legal lines, the best first, and the same ones again', () => {
    for (const play of randomGame(variant, 1).filter((_, ply) => ply % 12 === 0)) {
      const request = { limits: { nodes: 600 }, lines: 3 };
      const report = search(variant, rules.position(play), request);
      const scores = report.lines.map(({ score }) => score);
      expect(scores).toEqual(scores.toSorted((a, b) => b - a));
      expect(new Set(report.lines.map(({ moves }) => moves[0])).size).toBe(Math.min(3, rules.legalMoves(play).length));
      for (const { moves } of report.lines) {
        moves.reduce((now, move) => {
          expect(rules.judge(now, move)).toEqual({ ok: true, value: move });
          return rules.apply(now, move);
        }, play);
      }
      expect(search(variant, rules.position(play), request)).toEqual(report);
    }
  });

  it('announces a win within three plies just where trying every move finds one', () => {
    const endings = [1, 2, 3, 4].flatMap((seed) => randomGame(variant, seed).slice(-7, -1));
    const positions = endings.map((play) => rules.position(play));
    const announced = positions.filter((fen) => {
      const { winIn } = search(variant, fen, { limits: { depth: 3 } }).lines[0]!;
      return winIn !== null && winIn > 0 && winIn <= 3;
    });
    expect(announced).toEqual(positions.filter((fen) => canWin(setUp(variant, fen), 3)));
    expect(announced).not.toEqual([]);
  });

  it('is proven only where it has a peer', () => {
    expect(search(variant, null, { limits: { depth: 1 } }).proven).toBe(['english', 'international'].includes(variant));
  });
});

it('gives two men to take four, and follows captures past its depth', () => {
  const moves = ['32-28', '18-23', '37-32'];
  const { score, moves: line } = search('international', null, { moves, limits: { depth: 4 } }).lines[0]!;
  expect(line[0]).toBe('23-29');
  expect(score).toBeGreaterThan(100);
  const hanging = search('english', 'B:W23:B14', { limits: { depth: 1 }, lines: 2 }).lines[1];
  expect(hanging).toMatchObject({ moves: ['14-18', '23x14'], winIn: -2, chance: 0 });
});

it('has no line where there is no move, and only one for two routes to one position', () => {
  expect(search('english', 'W:W:B1').lines).toEqual([]);
  expect(search('english', 'W:WK7:B3,10,11,K18,K19', { lines: 5 }).lines).toHaveLength(1);
});

describe('draws', () => {
  const OUTNUMBERED = 'W:WK32:BK1,K2,K3';
  const SHUFFLE = ['32-27', '1-5', '27-32', '5-1'];

  it('takes a third repetition when it is behind, and not yet a second', () => {
    const twice = search('english', OUTNUMBERED, { moves: [...SHUFFLE, ...SHUFFLE] });
    expect(twice.lines[0]).toMatchObject({ moves: ['32-27'], score: 0 });
    expect(search('english', OUTNUMBERED, { moves: SHUFFLE }).lines[0]!.score).toBeLessThan(-100);
  });

  it('avoids one when it is ahead', () => {
    const { lines } = search('english', OUTNUMBERED, { moves: [...SHUFFLE, ...SHUFFLE].slice(0, -1), lines: 20 });
    expect(lines.at(-1)).toMatchObject({ moves: ['5-1'], score: 0 });
    expect(lines[0]!.score).toBeGreaterThan(100);
  });

  it("moves a man before the match's count runs out", () => {
    const { lines } = search('lasca', 'W:WKa1,g1:BKa7', { options: { drawMoves: 1 }, limits: { depth: 2 }, lines: 2 });
    expect(lines.map(({ moves, score }) => [moves[0], Math.sign(score)])).toEqual([
      ['g1-f2', 1],
      ['a1-b2', 0],
    ]);
  });

  it('sees the count of an ending run out', () => {
    const moves = ['1-7', '46-41', '7-2', '41-46', '2-8', '46-41', '8-3', '41-46'];
    expect(search('international', 'W:WK1,K6:BK46', { moves, limits: { depth: 2 } }).lines[0]!.score).toBe(0);
    expect(search('international', 'W:WK3,K6:BK46', { limits: { depth: 2 } }).lines[0]!.score).toBeGreaterThan(0);
  });

  it('knows that one piece each is a draw in Turkish draughts', () => {
    expect(search('turkish', 'W:WKa1:Bh7').lines[0]!.score).toBe(0);
  });
});

describe('limits', () => {
  it('stops at the depth, near the number of positions, or by the clock', () => {
    expect(search('english', null, { limits: { depth: 5 } }).depth).toBe(5);
    expect(search('english', null, { limits: { nodes: 2000 } }).nodes).toBeLessThan(2200);
    let ticks = 0;
    expect(search('english', null, { limits: { milliseconds: 10 } }, { now: () => ticks++ }).nodes).toBeLessThan(1400);
  });

  it('has a move even with no time at all', () => {
    expect(search('hexdame', null, { limits: { milliseconds: 0 } })).toMatchObject({ depth: 1, lines: [{}] });
  });
});

it.each([
  [{ variant: 'martian' }, 'unsupported-variant'],
  [{ position: 'W:W1:B1' }, 'square-used-twice'],
  [{ moves: ['11-99'] }, 'no-such-square'],
])('refuses %j as the rules do', (request, code) => {
  expect(searchDraughts({ variant: 'english', position: null, limits: {}, ...request }, STOPPED_CLOCK)).toMatchObject({
    refusal: { code },
  });
});
