import { draughtsRules as rules } from '../rules';
import { accepted, after, refusalCode, routesIn, setUp } from '../testing/plays';

describe('the generator', () => {
  it.each([
    ['a man steps forward only', 'english', 'B:W32:B15', '15-18 15-19'],
    ['a short king steps one square', 'english', 'W:WK18:B4', '18-14 18-15 18-22 18-23'],
    ['a man does not capture backward', 'english', 'W:W18:B22', '18-14 18-15'],
    ['the choice is free', 'english', 'W:W26:B14,22,23', '26x17x10 26x19'],
    ['crowning ends the move', 'english', 'W:W11:B6,7', '11x2'],
    ['a king comes home either way', 'english', 'W:WK7:B3,10,11,K18,K19', '7x14x23x16x7 7x16x23x14x7'],
    ['a man passes the far row', 'international', 'W:W15:B9,10', '15x4x13'],
    ['jumped pieces block', 'international', 'B:W27,28,38,39,42:BK25', '25x48x31x22x33'],
    ['the most pieces must be taken', 'brazilian', 'W:Wa3,g3:Bb4,d6,Kf4', 'a3xc5xe7 g3xe5xc7'],
    ['a man is crowned on the way', 'russian', 'W:Wb6:Bc7,f6', 'b6xd8xg5 b6xd8xh4'],
    ['a king lands where it can go on', 'russian', 'W:WKa1:Bc3,f4', 'a1xe5xg3 a1xe5xh2'],
    ['a king captures first', 'czech', 'W:WKa1,g3:Bc3,f4,f6', 'a1xd4xg7 a1xd4xh8 a1xe5xg7 a1xe5xh8'],
    ['a man steps sideways', 'turkish', 'W:Wd4:Bh7', 'd4-c4 d4-d5 d4-e4'],
    ['a king does not turn back', 'turkish', 'W:WKd4:Bb4,f4', 'd4xa4 d4xg4 d4xh4'],
    ['a man goes on along the far row', 'turkish', 'W:Wc6:Bc7,d8,g8', 'c6xc8xe8'],
    ['a parachutist has no step', 'parachute', 'W:Wa3,Pb8:Bh6', 'a3-b4'],
    ['a parachutist jumps once', 'parachute', 'W:Wa3,Pb8:Bc7,e5,e7', 'b8xd6'],
    ['a column is jumped twice', 'bashni', 'W:Wc1:Bb2,b4,d2(b),d4', 'c1xa3xc5xe3xc1 c1xe3xc5xa3xc1xe3'],
    ['a column is jumped once', 'lasca', 'W:WKc1:Bb2,b4,d2(b),d4', 'c1xa3xc5xe3xc1 c1xe3xc5xa3xc1'],
    ['a man has three ways forward', 'hexdame', 'W:We5:Bi9', 'e5-e6 e5-f5 e5-f6'],
  ])('knows that %s in %s', (_, variant, fen, routes) => {
    expect(routesIn(setUp(variant, fen))).toEqual(routes.split(' '));
  });

  it.each([
    ['english', 'W:W11:B6,7', '11x2', 'B:WK2:B6'],
    ['international', 'W:W15:B9,10', '15x13', 'B:W13:B'],
    ['russian', 'W:Wb6:Bc7,f6', 'b6xh4', 'B:WKh4:B'],
    ['brazilian', 'W:Wb6:Bc7,e7', 'b6xf6', 'B:Wf6:B'],
    ['turkish', 'W:Wc6:Bc7,d8,g8', 'c6xe8', 'B:WKe8:Bg8'],
    ['parachute', 'W:Wa3,Pb8:Bc7,e7', 'b8xd6', 'B:Wa3,d6:Be7'],
    ['bashni', 'W:Wc3(b):Bd4(W)', 'c3xe5', 'B:WKd4,e5(bb):B'],
    ['bashni', 'W:Wc1:Bb2,Kb4,d2(B),d4', 'c1xe3xc5xa3xc1xe3', 'B:We3(bbBbB):B'],
    ['lasca', 'W:Wb6(wb):Bg3', 'b6-c7', 'B:WKc7(wb):Bg3'],
    ['hexdame', 'W:We5:Bf6,h7', 'e5xi7', 'B:WKi7:B'],
  ])('in %s turns %s by %s into %s', (variant, fen, move, result) => {
    expect(rules.position(after(setUp(variant, fen), move))).toBe(result);
  });

  it('lists the routes to one position as one move', () => {
    expect(rules.legalMoves(setUp('english', 'W:WK7:B3,10,11,K18,K19'))).toEqual([
      {
        move: expect.stringMatching(/^7x.*x7$/),
        routes: expect.arrayContaining([
          { path: ['7', '14', '23', '16', '7'], taken: ['10', '18', '19', '11'] },
          { path: ['7', '16', '23', '14', '7'], taken: ['11', '19', '18', '10'] },
        ]),
        after: { 3: 'b', 7: 'W' },
      },
    ]);
  });

  it('accepts a route that a crowded position leaves off its list', () => {
    const play = setUp('turkish', 'W:WKa1,Ka2,Kc5:Bf6,Kh4,e7,Ke8,d1,Kb7,d2,Ka5,d4,Kc3,c6,Ke3,g5,Kg1,f2,Kb4');
    const route = 'a1xe1xe6xa6xa3xd3xd1xh1xh6xb6xb2xg2xg8xb8xb4xe4xe8';
    expect(routesIn(play)).not.toContain(route);
    expect(rules.judge(play, route)).toEqual({ ok: true, value: route });
    expect(rules.legalMoves(play)).toHaveLength(170);
  });
});

describe('perft', () => {
  // Published counts, except for Parachute, Bashni, Lasca and HexDame, where they come from other generators.
  it.each([
    ['english', 6, 36768],
    ['international', 5, 27117],
    ['russian', 6, 37986],
    ['brazilian', 6, 37628],
    ['turkish', 4, 7538],
    ['czech', 6, 36768],
    ['parachute', 9, 34241],
    ['bashni', 6, 37908],
    ['lasca', 11, 37124],
    ['hexdame', 3, 3337],
  ])('counts %s to depth %i', (variant, depth, leaves) => {
    expect(accepted(rules.perft({ variant, depth }))).toBe(leaves);
  });

  it('counts the two ways round a ring as one move', () => {
    expect(accepted(rules.perft({ position: 'W:WK7:B10,11,18,19', depth: 1 }))).toBe(1);
  });

  it.each([-1, 1.5, 101, NaN])('refuses the depth %d', (depth) => {
    expect(refusalCode(rules.perft({ depth }))).toBe('bad-depth');
  });
});
