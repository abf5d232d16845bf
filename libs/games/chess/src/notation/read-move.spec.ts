import { chessRules } from '../rules';
import { answerOf, playFrom } from '../testing/plays';

const CASTLES = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq';
const PROMOTES = '3r3k/4P3/8/8/8/8/8/K7 w';
const PASSED = '4k3/8/8/3pP3/8/8/8/4K3 w - d6';

describe('reading a move', () => {
  it.each([
    [null, ['Nf3', 'nf3', 'NF3', 'Ngf3', 'Ng1-f3', 'g1f3', 'G1F3', 'g1-f3', '♘f3', ' Nf3+!? ']],
    [null, ['e4', 'E4', 'Pe4', 'e2e4', 'e2 e4']],
    [CASTLES, ['O-O', '0-0', 'o-o', 'OO', 'e1g1', 'e1h1']],
    [CASTLES, ['O-O-O', '0-0-0', 'e1c1']],
    [PROMOTES, ['e8=Q+', 'e8Q', 'e8=q', 'e7e8q', 'e8(Q)']],
    [PROMOTES, ['exd8=N', 'ed8N', 'e7d8n']],
    [PASSED, ['exd6', 'exd6 e.p.', 'exd6ep', 'e5d6']],
    ['4k3/8/8/8/8/2n5/1P1B4/4K3 w', ['bxc3', 'b2c3']],
    ['4k3/8/8/8/8/2n5/3B4/4K3 w', ['Bxc3', 'bxc3', 'Bc3']],
    ['4k3/8/8/R7/8/8/8/R3K3 w', ['R1a3', 'a1a3']],
    ['1k6/8/8/8/4Q2Q/8/8/K6Q w', ['Qh4e1', 'h4e1']],
    ['4r1k1/8/8/8/8/8/4N3/1N2K3 w', ['Nc3', 'Nbc3']],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w', ['Ra8#', 'Ra8', 'Ra8+']],
  ])('records the spellings in %s as the first: %j', (fen, spellings) => {
    const recorded = spellings.map((text) => answerOf(chessRules.judge(playFrom(fen), text)));
    expect(recorded).toEqual(spellings.map(() => spellings[0]));
  });

  it.each([
    ['unreadable-chess-move', null, 'Nf9'],
    ['unreadable-chess-move', null, '--'],
    ['no-piece-there', null, 'e3e4'],
    ['own-piece-there', null, 'Nd2'],
    ['cannot-reach', null, 'Bc4'],
    ['cannot-reach', null, 'e5'],
    ['cannot-reach', CASTLES, 'Kg1'],
    ['pawn-captures-nothing', null, 'exd3'],
    ['en-passant-expired', '4k3/8/8/3pP3/8/8/8/4K3 w - -', 'exd6'],
    ['king-into-check', '3rk3/8/8/8/8/8/8/4K3 w', 'Kd1'],
    ['check-not-answered', '4r1k1/8/8/8/8/8/P7/4K3 w', 'a3'],
    ['piece-pinned', '4r1k1/8/8/8/8/8/4N3/4K3 w', 'Nc3'],
    ['piece-pinned', '1r4k1/8/8/8/8/2b5/1P1B4/1K6 w', 'bxc3'],
    ['pawn-captures-nothing', '6k1/8/8/8/8/8/1P1B4/1K6 w', 'bxc3'],
    ['unreadable-chess-move', '6k1/8/8/4p3/5P2/8/8/1K6 w', 'Fxe5'],
    ['ambiguous-piece', '4k3/8/8/R7/8/8/8/R3K3 w', 'Ra3'],
    ['promotion-needed', PROMOTES, 'e8'],
    ['promotion-needed', PROMOTES, 'e7d8'],
    ['promotion-piece', PROMOTES, 'e8=K'],
    ['not-a-promotion', null, 'e4=Q'],
    ['castling-blocked', null, 'O-O'],
    ['castling-right-lost', 'r3k2r/8/8/8/8/8/8/R3K2R w Qkq', 'O-O'],
    ['castling-in-check', '4r1k1/8/8/8/8/8/8/4K2R w K', 'O-O'],
    ['castling-through-check', '5rk1/8/8/8/8/8/8/4K2R w K', 'O-O'],
  ])('refuses with %s', (code, fen, text) => {
    expect(answerOf(chessRules.judge(playFrom(fen), text))).toBe(code);
  });

  it('tells a Chess960 king’s step from castling to the same square', () => {
    const play = playFrom('4k3/8/8/8/8/8/8/5K1R w K', '', 'chess960');
    expect(['f1g1', 'f1h1'].map((text) => answerOf(chessRules.judge(play, text)))).toEqual(['Kg1', 'O-O']);
    const castling = { move: 'O-O', from: 'f1', to: 'g1', rook: 'h1', after: '4k3/8/8/8/8/8/8/5RK1' };
    expect(chessRules.legalMoves(play)).toContainEqual(castling);
  });
});
