import { mustCapture } from '../moves/routes';
import { draughtsRules as rules } from '../rules';
import { after, setUp } from '../testing/plays';
import { holdsLongDiagonal, materialOf } from './material';
import type { DraughtsPlay } from './play';

/** Plays king moves that offer no capture, repeat nothing and leave the long diagonal as it is held, if any can. */
function shuffle(play: DraughtsPlay, plies: number, seen = new Set<string>()): DraughtsPlay | null {
  if (plies === 0) return play;
  const held = ({ position }: DraughtsPlay) => holdsLongDiagonal(position, materialOf(position).weaker.colour);
  const { pieces } = rules.board(play);
  for (const { move, routes } of rules.legalMoves(play)) {
    const next = rules.apply(play, move);
    const fen = rules.position(next);
    const byKing = /^[WB]/.test(pieces[routes[0]!.path[0]!]!);
    if (!byKing || seen.has(fen) || mustCapture(next.position) || held(next) !== held(play)) continue;
    const end = shuffle(next, plies - 1, seen.add(fen));
    if (end) return end;
  }
  return null;
}

const countAfter = (play: DraughtsPlay, moves: string) => rules.board(after(play, moves)).drawCount;

describe('counts towards a draw', () => {
  it.each([
    ['english', 'W:WK29,K30:BK3,K4', 'no-progress', 80],
    ['international', 'W:WK47,K48:BK2,K3', 'no-progress', 50],
    ['international', 'W:WK47,K48,45:BK2', 'endgame', 32],
    ['international', 'W:WK47,K48,45:BK5', 'long-diagonal', 10],
    ['international', 'W:WK47,45:BK2', 'endgame', 10],
    ['russian', 'W:WKc1,Ke1:BKb8,Kd8', 'no-progress', 30],
    ['russian', 'W:WKc1,Ke1,Kg1:BKb8', 'three-kings', 29],
    ['russian', 'B:WKc1,Ke1,Kg1:BKb8', 'three-kings', 30],
    ['brazilian', 'W:WKc1,Ke1,h2:BKh8', 'long-diagonal', 9],
    ['brazilian', 'W:WKc1,Ke1:BKb8', 'endgame', 9],
    ['russian', 'B:WKc1,Ke1:BKb8', 'endgame', 10],
    ['czech', 'W:WKc1,Ke1:BKb8,Kd8', 'no-progress', 80],
  ])('draw %s %s by %s at ply %i', (variant, fen, rule, limit) => {
    const almost = shuffle(setUp(variant, fen), limit - 1)!;
    expect([rules.ending(almost), rules.board(almost).drawCount]).toEqual([null, { rule, plies: limit - 1, limit }]);
    expect(rules.ending(shuffle(almost, 1)!)).toEqual({ winner: null, reason: rule });
  });

  it.each([
    ['W:WKc1,h2:BKf8,a7', 60],
    ['W:WKc1,e1,h2:BKf8,a7,h8', 120],
  ])('count unchanged material in %s to %i plies, through moves of men', (fen, limit) => {
    const start = setUp('russian', fen);
    const late = { ...start, counts: start.counts.map((count) => count && { ...count, plies: limit - 2 }) };
    const almost = after(late, 'h2-g3');
    expect(rules.ending(almost)).toBeNull();
    expect(rules.ending(after(almost, 'a7-b6'))).toEqual({ winner: null, reason: 'unchanged-material' });
  });

  it('restart unchanged material at a crowning', () => {
    const play = setUp('russian', 'W:WKc1,e7:BKb8,a7');
    expect(countAfter(play, 'c1-d2 a7-b6 e7-f8')).toEqual({ rule: 'unchanged-material', plies: 0, limit: 60 });
  });

  it('start an endgame after the move that makes it, and go on through a crowning', () => {
    const play = setUp('international', 'W:WK47,6:B42,K25');
    expect(countAfter(play, '47x38')).toEqual({ rule: 'endgame', plies: 0, limit: 10 });
    expect(countAfter(play, '47x38 25-3 6-1')).toEqual({ rule: 'endgame', plies: 2, limit: 10 });
  });

  it('do not lengthen the 16 moves when a capture starts the 5', () => {
    const start = setUp('international', 'B:WK47,K48,13:BK2');
    const late = { ...start, counts: start.counts.map((count) => count && { ...count, plies: 28 }) };
    expect(countAfter(late, '2x35')).toEqual({ rule: 'endgame', plies: 29, limit: 32 });
  });

  it('start the long diagonal afresh when the king comes back to it', () => {
    const play = setUp('international', 'B:WK47,K49,45:BK5');
    expect(countAfter(play, '5-14 45-40 14-3')).toMatchObject({ rule: 'endgame' });
    expect(countAfter(play, '5-14 45-40 14-3 40-35 3-14')).toEqual({ rule: 'long-diagonal', plies: 0, limit: 10 });
  });

  it('take their length from the match, and a sideways step for no progress', () => {
    const play = setUp('turkish', 'W:Wa2,b3:Bg6,h7', { drawMoves: 2 });
    expect(rules.ending(after(play, 'a2-b2 h7-g7 b2-c2'))).toBeNull();
    expect(rules.ending(after(play, 'a2-b2 h7-g7 b2-c2 g7-f7'))).toEqual({ winner: null, reason: 'no-progress' });
    expect(countAfter(play, 'a2-b2 h7-g7 b3-b4')).toBeNull();
  });
});

describe('the end of a game', () => {
  it.each([
    ['english', 'B:W18:B', { winner: 1, reason: 'no-moves' }],
    ['english', 'W:W29:B22,25', { winner: 0, reason: 'no-moves' }],
    ['parachute', 'W:WPb8:Bh6', { winner: 1, reason: 'no-moves' }],
    ['turkish', 'W:WKa1:Bh7', { winner: null, reason: 'one-each' }],
    ['turkish', 'W:WKh1:Bh7', null],
  ])('in %s %s is %j', (variant, fen, ending) => {
    expect(rules.ending(setUp(variant, fen))).toEqual(ending);
  });

  it('is a loss when the move that completes a count leaves no reply', () => {
    const blocked = after(setUp('lasca', 'B:WKc1,Kd4,Kc3(w):BKb2', { drawMoves: 1 }), 'b2-a1 c1-b2');
    expect(rules.board(blocked).drawCount).toMatchObject({ plies: 2, limit: 2 });
    expect(rules.ending(blocked)).toEqual({ winner: 0, reason: 'no-moves' });
  });

  it.each([
    ['english', 'B:WK29:BK4,1', '1-5', '29-25 4-8 25-29 8-4'],
    ['turkish', 'B:Wa2,b3:Bg6,h7', 'g6-g5', 'a2-b2 h7-g7 b2-a2 g7-h7'],
  ])('is a draw in %s when a position stands for the third time, and play can go on', (variant, fen, first, round) => {
    const twice = after(setUp(variant, fen), `${first} ${round}`);
    expect(rules.ending(twice)).toBeNull();
    const thrice = after(twice, round);
    expect(rules.ending(thrice)).toEqual({ winner: null, reason: 'threefold', repeated: [1, 5, 9] });
    expect(after(thrice, round).ply).toBe(13);
  });
});
