import { draughtsRules as rules } from '../rules';
import { accepted, after, setUp } from '../testing/plays';
import { candidateMoves, strictSpelling } from '../written-moves';

const SAME_ENDS = 'W:WK47:B14,19,29,31,42';
const RING = 'W:WK7:B3,10,11,K18,K19';
const STRAIGHT_ON = 'W:WKa1:Bc3,f6';
/** The king reaches f8 by one jump, or by going round. */
const ONE_OR_MANY = 'W:WKc5:Bb2,b4,d2,d4,e7';

describe('judging a move', () => {
  it.each([
    ['english', null, ' 11 - 15 ', '11-15'],
    ['english', null, '09x14', '9-14'],
    ['english', null, 'F6-E5', '11-15'],
    ['russian', null, 'c3d4', 'c3-d4'],
    ['russian', null, '22-18', 'c3-d4'],
    ['russian', 'W:Wb6:Bc7,f6', 'b6:h4', 'b6xd8xh4'],
    ['english', RING, '7x14x23x16x7', '7x14x23x16x7'],
    ['english', RING, '7 16 23 14 7', '7x16x23x14x7'],
    ['czech', STRAIGHT_ON, 'a1xe5xg7', 'a1xe5xg7'],
    ['czech', STRAIGHT_ON, 'a1xg7', 'a1xd4xg7'],
    ['international', SAME_ENDS, '47x24x36', '47x38x24x13x36'],
  ])('in %s %s records "%s" as %s', (variant, fen, text, move) => {
    expect(accepted(rules.judge(setUp(variant, fen), text))).toBe(move);
  });

  it.each([
    ['english', null, 'resign', 'unreadable-draughts-move', {}],
    ['english', null, '11', 'unreadable-draughts-move', {}],
    ['english', null, '11-33', 'no-such-square', { square: '33' }],
    ['russian', null, 'a2-a3', 'no-such-square', { square: 'a2' }],
    ['english', null, '15-18', 'empty-square', { square: '15' }],
    ['english', null, '22-18', 'opponents-piece', { square: '22' }],
    ['english', null, '7-11', 'square-occupied', { square: '11' }],
    ['english', null, '11-18', 'out-of-reach', { from: '11', to: '18' }],
    ['english', null, '11-15-18', 'out-of-reach', {}],
    ['english', 'B:W32:B15', '15-11', 'man-moves-forward', { square: '15' }],
    ['parachute', 'W:Wa3,Pb8:Bh6', 'b8-c7', 'parachutist-waits', { square: 'b8' }],
    ['english', 'W:W21,22,23:B18', '21-17', 'capture-compulsory', { squares: '22 / 23' }],
    ['english', 'W:W22:B18', '22-17', 'capture-compulsory', { squares: '22' }],
    ['english', 'W:W26:B14,22', '26x17', 'capture-goes-on', { move: '26x17x10' }],
    ['english', 'W:W30:B26,18,10', '30x14', 'capture-goes-on', { move: '30x23x14x7' }],
    ['russian', 'W:WKa1:Bc3,f4', 'a1xd4', 'capture-goes-on', {}],
    ['brazilian', 'W:Wa3,h2:Bb4,d6,g3', 'h2xf4', 'capture-most', { most: 2, squares: 'a3' }],
    ['czech', 'W:WKa1,g3:Bc3,f4,f6', 'g3xe5', 'king-must-capture', { squares: 'a1' }],
    ['international', SAME_ENDS, '47x36', 'ambiguous-capture', { choices: '47x38x24x13x36, 47x38x20x9x36' }],
  ])('in %s %s refuses "%s": %s', (variant, fen, text, code, params) => {
    expect(rules.judge(setUp(variant, fen), text)).toMatchObject({ ok: false, refusal: { code, params } });
  });

  it('shows the route that the player took', () => {
    expect(rules.board(after(setUp('english', RING), '7x16x23x14x7')).lastMove).toEqual({
      move: '7x16x23x14x7',
      path: ['7', '16', '23', '14', '7'],
      taken: ['11', '19', '18', '10'],
    });
  });

  it('takes two squares for a single jump before a longer capture with those ends', () => {
    const play = setUp('russian', ONE_OR_MANY);
    expect(accepted(rules.judge(play, 'c5xf8'))).toBe('c5xf8');
    expect(candidateMoves(play, ['c5', 'f8']).map(({ exact }) => exact)).toEqual([true, false]);
  });
});

describe('moves in files', () => {
  it.each([
    ['international', SAME_ENDS, '47 36', ['47x38x24x13x36', '47x38x20x9x36']],
    ['international', SAME_ENDS, '47 09 36', ['47x38x20x9x36']],
    ['international', SAME_ENDS, '47 9 20 36', []],
    ['english', RING, '7 16 23 14 7', ['7x16x23x14x7']],
    ['russian', null, '22 18', ['c3-d4']],
    ['russian', null, 'c3 z9', []],
  ])('in %s %s reads %s', (variant, fen, squares, moves) => {
    const play = setUp(variant, fen);
    const candidates = candidateMoves(play, squares.split(' '));
    expect(candidates.map(({ move }) => move)).toEqual(moves);
    expect(candidates.map((one) => rules.position(one.play))).toEqual(
      moves.map((move) => rules.position(after(play, move))),
    );
  });

  it.each([
    ['english', null, '11-15', '11-15'],
    ['english', RING, '7x16x23x14x7', '7x7'],
    ['czech', STRAIGHT_ON, 'a1xe5xg7', 'a1xg7'],
    ['international', SAME_ENDS, '47x33x20x9x36', '47x38x20x9x36'],
  ])('in %s %s writes %s as %s', (variant, fen, move, strict) => {
    expect(strictSpelling(setUp(variant, fen), move)).toBe(strict);
  });

  it('writes the capture sign that it is given', () => {
    expect(strictSpelling(setUp('russian', 'W:Wb6:Bc7,f6'), 'b6xd8xh4', ':')).toBe('b6:h4');
  });
});
