import { chessRules } from './rules';
import { answerOf, playFrom, valueOf } from './testing/plays';

describe('positions', () => {
  it.each([
    ['fen-fields', 'start'],
    ['fen-placement', '4k3/8/8/8/8/8/4K3 w - - 0 1'],
    ['fen-placement', '4k4/8/8/8/8/8/8/4K3 w - - 0 1'],
    ['fen-side', '4k3/8/8/8/8/8/8/4K3 x - - 0 1'],
    ['fen-castling', '4k3/8/8/8/8/8/8/4K3 w X - 0 1'],
    ['fen-en-passant', '4k3/8/8/8/8/8/8/4K3 w - e3 0 1'],
    ['fen-counters', '4k3/8/8/8/8/8/8/4K3 w - - -1 1'],
    ['one-king-each', '8/8/8/8/8/8/8/4K3 w - - 0 1'],
    ['pawn-on-end-rank', 'P3k3/8/8/8/8/8/8/4K3 w - - 0 1'],
    ['too-many-chessmen', '4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - - 0 1'],
    ['waiting-side-in-check', '4k3/8/8/8/8/8/4R3/4K3 w - - 0 1'],
  ])('refuses with %s', (code, fen) => {
    expect(answerOf(chessRules.begin('standard', fen, {}))).toBe(code);
  });

  it.each([
    ['standard', null, 'e4 Nf6 Nf3', 'rnbqkb1r/pppppppp/5n2/8/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 2 2'],
    ['standard', '4k3/8/8/8/3p4/8/4P3/4K3 w KQ', 'e4', '4k3/8/8/8/3pP3/8/8/4K3 b - e3 0 1'],
    ['standard', '8/8/8/8/k2p3R/8/4P3/4K3 w', 'e4', '8/8/8/8/k2pP2R/8/8/4K3 b - - 0 1'],
    ['chess960', '1r2k3/8/8/8/8/8/8/1R2K1R1 w GBb', '', '1r2k3/8/8/8/8/8/8/1R2K1R1 w KQq - 0 1'],
    ['chess960', '4k3/8/8/8/8/8/8/4K1RR w G', '', '4k3/8/8/8/8/8/8/4K1RR w G - 0 1'],
  ])('writes a whole FEN (%#)', (variant, fen, moves, expected) => {
    expect(chessRules.position(playFrom(fen, moves, variant))).toBe(expected);
  });

  it('draws Chess960 starts by their Scharnagl numbers', () => {
    const deck = chessRules.deck({ variant: 'chess960', length: 1, position: null, options: {} })!;
    const rows = Array.from({ length: deck.size }, (_, index) => deck.at(index).position!.slice(0, 8));
    expect([new Set(rows).size, rows[0], rows[518], rows[959]]).toEqual([960, 'bbqnnrkr', 'rnbqkbnr', 'rkrnnqbb']);
  });

  it('shows the check and the last move', () => {
    const lastMove = { move: 'e8=R+', from: 'e7', to: 'e8', promotion: 'r' };
    const board = chessRules.board(playFrom('7k/4P3/8/8/8/8/8/K7 w', 'e8=R'));
    expect(board).toEqual({ placement: '4R2k/8/8/8/8/8/8/K7', check: 'h8', lastMove });
  });
});

it.each([
  [undefined, 0, 1],
  [undefined, 3, 8902],
  ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 2, 2039],
])('counts the published perft of %s to depth %d', (position, depth, nodes) => {
  expect(valueOf(chessRules.perft({ position, depth }))).toBe(nodes);
});

it('lists each move with the position that it reaches', () => {
  const moves = valueOf(chessRules.moves({ position: '7k/8/8/8/8/8/r7/7K w - - 3 9' }));
  expect(moves).toEqual([{ move: 'Kg1', position: '7k/8/8/8/8/8/r7/6K1 b - - 4 9' }]);
});
