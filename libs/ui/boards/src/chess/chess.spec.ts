import { chess, type ChessView } from '@scorebook/chess';
import { speaker, viewAfter } from '../series/testing/views';
import { surplusOf } from './material';
import en from './messages/en.json';
import { motionBetween } from './motion';
import { piecesOf } from './placement';
import { EXAMPLES, type Example } from './rules/examples';
import { legalTargets, movesBetween, premoveTargets } from './targets';
import { boardAfter } from './use-entry';
import { announcementOf } from './wording';

const from = (position: string, ...moves: string[]): ChessView => viewAfter(chess, { position }, ...moves);
const written = ({ moves }: ChessView, start: string, end: string): string[] =>
  movesBetween(moves, start, end).map(({ move }) => move);
const BUSY = 'r3k3/1P6/8/3pP1N1/8/8/8/R3K2R w KQ d6 0 2';

describe('entering a move', () => {
  it('castles by the king’s target or by the rook', () => {
    expect(['g1', 'h1', 'c1', 'a1'].flatMap((end) => written(from(BUSY), 'e1', end))).toEqual([
      'O-O',
      'O-O',
      'O-O-O',
      'O-O-O',
    ]);
  });

  it('keeps a plain king move apart from Chess960 castling', () => {
    const view = viewAfter<ChessView>(chess, { variant: 'chess960', position: '4k3/8/8/8/8/8/8/5K1R w H - 0 1' });
    expect([written(view, 'f1', 'g1'), written(view, 'f1', 'h1')]).toEqual([['Kg1'], ['O-O']]);
  });

  it('offers the rook when a castling king stays where it is', () => {
    const view = viewAfter<ChessView>(chess, { variant: 'chess960', position: '4k3/8/8/8/8/8/8/6KR w H - 0 1' });
    expect([...legalTargets(view.moves, 'g1')].sort()).toEqual(['f1', 'f2', 'g2', 'h1', 'h2']);
  });

  it('shows at once the board that the server will send', () => {
    for (const move of from(BUSY).moves) expect(boardAfter(move)).toEqual(from(BUSY, move.move).board);
  });

  it('allows as a premove every move that can be legal', () => {
    const { moves, board } = from(BUSY);
    const pieces = piecesOf(board.placement);
    expect(moves.filter((move) => !premoveTargets(pieces, move.from).has(move.to))).toEqual([]);
    expect([...premoveTargets(pieces, 'd5')].sort()).toEqual(['c4', 'd4', 'e4']);
  });
});

describe('showing a move', () => {
  const pieces = (...moves: string[]) => piecesOf(from(BUSY, ...moves).board.placement);

  it.each([
    ['Nf7', 'White knight to f7'],
    ['Rxa8', 'White rook takes a8, check'],
    ['bxa8=N', 'White pawn takes a8, becomes a knight'],
    ['O-O-O', 'White castles queenside'],
  ])('announces %s', (move, words) => {
    expect(speaker(en.status)(announcementOf(from(BUSY, move).board))).toBe(words);
  });

  it('moves both pieces of a castling, and removes a pawn taken en passant', () => {
    expect(
      motionBetween(pieces(), pieces('O-O'))
        .travellers.map(({ path }) => path.join(''))
        .sort(),
    ).toEqual(['e1g1', 'h1f1']);
    expect(motionBetween(pieces(), pieces('exd6')).leavers).toEqual([{ piece: 'p', square: 'd5', hop: 0 }]);
  });

  it('counts material after a capture with promotion', () => {
    expect(surplusOf(pieces('bxa8=Q'), 'white')).toEqual({ won: ['q', 'r', 'r', 'n'], lead: 22 });
  });
});

it.each<[string, Example]>(Object.entries(EXAMPLES))(
  'the diagram %s obeys the rules',
  (_, { variant, fen, move, reach }) => {
    const view = viewAfter<ChessView>(chess, { variant, position: fen });
    expect(view.board.placement).toBe(fen.split(' ')[0]);
    if (move) expect(written(view, move.from, move.to)).toEqual([move.written]);
    if (reach) expect([...legalTargets(view.moves, reach.from)].sort()).toEqual(reach.to);
  },
);
