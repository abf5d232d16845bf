import { chessRules, chessRulesV1 } from '../rules';
import { playFrom } from '../testing/plays';

const { ending, claim, canWin } = chessRules;
const SHUFFLE = 'Nf3 Nf6 Ng1 Ng8 ';

describe('endings', () => {
  it.each([
    [null, 'f3 e5 g4 Qh4', { winner: 1, reason: 'checkmate' }],
    ['7k/8/8/6Q1/8/8/8/K7 w', 'Qg6', { winner: null, reason: 'stalemate' }],
    ['7k/8/8/8/8/8/1r6/KN6 w', 'Kxb2', { winner: null, reason: 'dead-position' }],
    ['5b1k/8/8/8/8/8/8/K1B5 w', '', { winner: null, reason: 'dead-position' }],
    ['4b2k/8/8/8/8/8/8/K1B5 w', '', null],
    ['7k/8/8/8/8/8/8/KNN5 w', '', null],
    [null, SHUFFLE.repeat(3), null],
    [null, SHUFFLE.repeat(4), { winner: null, reason: 'fivefold', repeated: [0, 4, 8, 12, 16] }],
    ['7k/8/6K1/8/8/8/8/R7 w - - 148 90', 'Ra2', null],
    ['7k/8/6K1/8/8/8/8/R7 w - - 149 90', 'Ra2', { winner: null, reason: 'seventy-five-moves' }],
    ['7k/8/6K1/8/8/8/8/R7 w - - 149 90', 'Ra8', { winner: 0, reason: 'checkmate' }],
  ])('%s after "%s"', (fen, moves, expected) => {
    expect(ending(playFrom(fen, moves))).toEqual(expected);
  });
});

describe('a pawn wall', () => {
  const WALL = '8/p1p1p1p1/P1P1P1P1/8';
  it.each([
    ['between the kings', `4k3/8/${WALL}/8/4K3 w`, true],
    ['with bishops that its own pawns shut in', `3bk3/8/${WALL}/8/3BK3 w`, true],
    ['with a bishop that can take a pawn', `4k3/8/${WALL}/8/2B1K3 w`, false],
    ['with a bishop beyond it', `B3k3/8/${WALL}/8/4K3 w`, false],
    ['with a knight', `4k3/8/${WALL}/8/1N2K3 w`, false],
    ['with a rook', `4k3/8/${WALL}/8/R3K3 w`, false],
    ['with a pawn that can still move', `4k3/8/${WALL}/7P/4K3 w`, false],
    ['with a king beyond it', '4k3/8/K7/p1p1p1p1/P1P1P1P1/8/8/8 b', false],
    ['with a gap', '4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 w', false],
    ['that en passant opens', '4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6', false],
  ])('%s (%s) ends the game: %s', (_, fen, dead) => {
    expect(ending(playFrom(fen))?.reason).toBe(dead ? 'dead-position' : undefined);
    expect(chessRulesV1.ending(playFrom(fen))).toBeNull();
  });

  it('never lets a check be given, or a pawn move, once it has ended the game', () => {
    let seed = 1;
    const below = (size: number) => (seed = (seed * 48_271) % 2_147_483_647) % size;
    let walls = 0;
    for (let trial = 0; trial < 3000; trial++) {
      const cells = Array<string>(64).fill('1');
      for (let file = below(2); file < 8; file += below(8) ? 2 : 1 + 2 * below(2)) {
        const rank = below(8) ? 3 : 2 + below(3);
        [cells[rank * 8 + file], cells[rank * 8 + 8 + file]] = ['p', 'P'];
      }
      for (const piece of `Kk${['', 'B', 'Bb', 'bb', 'N', 'r'][below(6)]}`) cells[below(64)] = piece;
      const ranks = cells
        .join('')
        .match(/.{8}/g)!
        .join('/')
        .replace(/1+/g, (run) => String(run.length));
      const begun = chessRules.begin('standard', `${ranks} ${'wb'[below(2)]}`, {});
      if (!begun.ok || ending(begun.value)?.reason !== 'dead-position') continue;
      walls++;
      for (let [play, plies] = [begun.value, 0]; plies < 30 && play.diagram.hasMove; plies++) {
        const moves = chessRules.legalMoves(play).map(({ move }) => move);
        expect([ranks, moves.filter((move) => /^[a-h]|[+#]/.test(move))]).toEqual([ranks, []]);
        play = chessRules.apply(play, moves[below(moves.length)]!);
      }
    }
    expect(walls).toBeGreaterThan(30);
  });
});

describe('claims', () => {
  const KINGS = ' Ka5 Kd1 Ka4 Ke1'.repeat(2);
  it.each([
    ['two occurrences', null, SHUFFLE, undefined],
    ['three', null, SHUFFLE.repeat(2), [0, 4, 8]],
    ['a lost right to castle', null, `Nf3 Nf6 ${'Rg1 Ng8 Rh1 Nf6 '.repeat(2)}`, undefined],
    ['a legal en passant capture', '8/8/8/8/k2p4/8/4P3/4K3 w', `e4${KINGS}`, undefined],
    ['a pinned pawn', '8/8/8/8/k2p3R/8/4P3/4K3 w', `e4${KINGS}`, [1, 5, 9]],
  ])('counts repetitions with %s', (_, fen, moves, repeated) => {
    expect(claim(playFrom(fen, moves))?.repeated).toEqual(repeated);
  });

  it.each([
    [98, 'Ra2', undefined],
    [99, 'Ra2', 'fifty-moves'],
    [99, 'h3', undefined],
  ])('after %d quiet plies and %s', (quiet, move, reason) => {
    expect(claim(playFrom(`7k/8/8/8/8/8/7P/R3K3 w - - ${quiet} 70`, move))?.reason).toBe(reason);
  });
});

describe('whether White can still mate', () => {
  it.each([
    ['a bare king', '7k/7p/8/8/8/8/8/K7 b', false],
    ['a pawn', '7k/8/8/8/8/8/P7/K7 b', true],
    ['a knight against a pawn', '7k/7p/8/8/8/8/8/KN6 b', true],
    ['a knight against a rook', '6rk/8/8/8/8/8/8/KN6 b', true],
    ['a knight against a king', '7k/8/8/8/8/8/8/KN6 b', false],
    ['a knight against a queen', '6qk/8/8/8/8/8/8/KN6 b', false],
    ['two knights', '7k/8/8/8/8/8/8/KNN5 b', true],
    ['a bishop against a rook', '6rk/8/8/8/8/8/8/KB6 b', false],
    ['a bishop against a knight', '6nk/8/8/8/8/8/8/KB6 b', true],
    ['bishops of one colour', '4b1rk/8/8/8/8/8/8/KB1B4 b', false],
    ['bishops of both colours', '5b1k/8/8/8/8/8/8/KB6 b', true],
    ['a queen that must be taken', '7k/6Q1/8/7p/8/8/8/K7 b', false],
    ['locked pawns', '4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 b', false],
    ['a gap in the wall', '4k3/8/8/p1p1p3/P1P1P3/8/8/4K3 b', true],
    ['a king behind the wall', '4k3/8/K7/p1p1p1p1/P1P1P1P1/8/8/8 b', true],
    ['a pawn that can still move', '4k3/8/8/p1p1p1p1/P1P1P1P1/8/7P/4K3 b', true],
    ['a wall that en passant opens', '4k3/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/4K3 w - a6', true],
  ])('with %s', (_, fen, expected) => {
    expect(canWin(playFrom(fen), 0)).toBe(expected);
  });
});
