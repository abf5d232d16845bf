import { readPgn, verdicts } from '../testing/pgn';

const GOOD = '[Event "Club night"]\n[Result "1-0"]\n\n1. e4 {Best.} e5 2. Qh5 1-0\n\n';
const moved = (seat: number, move: string) => ({ type: 'moved', seat, move });
const gameOf = (text: string) => readPgn(text)[0]!.games[0]!;

describe('reading PGN', () => {
  it('keeps tags, comments, glyphs, clock times and variations', () => {
    const [match] = readPgn(`[White "O\\"Hara, Éva"] [Black "?"] [Date "2024.02.29"] [Room "Back \\"]
% an escaped line
{Opening
words} 1.e4!? $14 {[%clk 1:02:03.5] Quick.} ({Or} 1.d4 d5 (1...f5 +-)) 1...c5 ; sharp
0-1`);
    expect(match).toMatchObject({
      names: ['O"Hara, Éva', ''],
      tags: { Room: 'Back \\' },
      playedOn: '2024-02-29',
      outcome: { winner: 1, reason: 'recorded' },
    });
    const inner = [{ fact: moved(1, 'f5'), glyphs: [18] }];
    const variation = [
      { fact: moved(0, 'd4'), preface: 'Or' },
      { fact: moved(1, 'd5'), variations: [inner] },
    ];
    expect(match?.games[0]?.annotations).toEqual({
      0: { comment: 'Opening words' },
      1: { glyphs: [5, 14], clockMs: 3_723_500, comment: 'Quick.', variations: [variation] },
      2: { comment: 'sharp' },
    });
  });

  it('stops at an illegal move, and keeps the rest and the result', () => {
    const { facts, findings, unplayed } = gameOf('[Event "x"]\n\n1. e4 e5\n2. Nf3 Ke6 {Oops} 3. Nxe5 1-0');
    const params = { move: 'Ke6', reasonCode: 'cannot-reach' };
    expect(findings).toMatchObject([{ code: 'illegal-move', line: 4, row: 2, player: 2, fact: 3, params }]);
    expect(facts.slice(3)).toEqual([moved(0, 'Nf3'), { type: 'game-ended', winner: 0, points: 2, reason: 'recorded' }]);
    expect(unplayed).toBe('Ke6 {Oops} Nxe5');
  });

  it('drops control characters, and cuts a name to the limit', () => {
    const [match] = readPgn(`[White "An\0na"]\r\n[Black "${'🎲'.repeat(300)}"]\r\n*`);
    expect(match?.names).toEqual(['An na', '🎲'.repeat(200)]);
  });

  it('cuts a broken variation, and keeps its text', () => {
    expect(gameOf('1. e4 (1. d4 d4 2. c4) (1. Ke2) e5 *').annotations?.[1]).toEqual({
      comment: '(Ke2)',
      variations: [[{ fact: moved(0, 'd4'), comment: 'd4 c4' }]],
    });
  });

  it.each([
    ['1. f3 e5 2. g4 Qh4# 0-1', { winner: 1, reason: 'checkmate' }, '4'],
    ['1. f3 e5 2. g4 Qh4# 1-0', { winner: 0, reason: 'recorded' }, '4 result-contradicts-board'],
    ['[Termination "Time forfeit"] 1. e4 1-0', { winner: 0, reason: 'time' }, '1'],
    ['[Result "0-0"] 1. e4 0-0', { winner: null, reason: 'double-forfeit' }, '1'],
    ['[Result "0-1"] 1. e4 1-0', { winner: 1, reason: 'recorded' }, '1 results-differ'],
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(2)}½-½`, { winner: null, reason: 'threefold' }, '8'],
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(5)}e4 1-0`, { winner: 0, reason: 'recorded' }, '21'],
    ['1. e4 Z0 2. d4 -- *', null, '4'],
  ])('finds the outcome of %s', (text, outcome, verdict) => {
    expect([readPgn(text)[0]?.outcome, ...verdicts(text)]).toEqual([outcome, verdict]);
  });

  it.each([
    ['[Variant "Fischerandom"]', 'chess960'],
    ['[Variant "From Position"]', 'standard'],
    ['[FEN "1r2k3/8/8/8/8/8/8/1R2K1R1 w GBb - 0 1"]', 'chess960'],
    ['[FEN "4k3/8/8/8/8/8/8/5RK1 w KQkq - 0 1"]', 'standard'],
  ])('reads %s as %s', (tag, variant) => {
    expect(readPgn(`${tag} *`)[0]?.settings.variant).toBe(variant);
  });

  it('refuses another variant by name', () => {
    expect(gameOf('[Variant "Atomic"] 1. e4 1-0')).toMatchObject({
      facts: [{ type: 'game-started', position: null }],
      findings: [{ severity: 'error', code: 'variant-not-played', params: { variant: 'Atomic' } }],
    });
  });
});

describe('a broken game', () => {
  it.each([
    ['1. e4 {never closed e5 1-0', '1 unclosed-comment'],
    ['1. e4 (1. d4 e5 1-0', '1 unclosed-variation'],
    ['1. e4 ) e5 1-0', '2 stray-text'],
    ['1. e4 Nf9 1-0', '1 illegal-move'],
    ['1. e4 e5 2. castles 1-0', '2 illegal-move'],
    ['1. e4 e5', '2'],
    ['[Site "Open\n1. e4 *', '1 broken-tag'],
    ['[FEN "8/8 w"] 1. e4 1-0', '0 bad-position'],
    ['', '0'],
    ['1. e4 {As in\n[Event "Hastings"]\n1. d4} e5 *', '2'],
    [`1. e4 ${'(1. d4 '.repeat(101)}${')'.repeat(101)} e5 *`, '2 nested-too-deep'],
    [`${'Nf3 Nf6 Ng1 Ng8 '.repeat(2501)}*`, '10000 too-many-plies'],
    [`1. e4 {${'long '.repeat(250_000)}} e5 *`, '2 too-many-notes'],
  ])('leaves its neighbours whole (%#)', (moves, verdict) => {
    expect(verdicts(`${GOOD}[Event "Broken"]\n${moves}\n\n${GOOD}`)).toEqual(['3', verdict, '3']);
  });

  it.each(['[Eve', '[Event "Cl', '1. e4 {Be', '1. e4 (1. d4', '1. e4 e5 2. Nf', '1. e4 N', '1. e4 1/2-', '1. e4 e5 2'])(
    'is truncated where the file ends in %s',
    (tail) => {
      expect(verdicts(GOOD + tail)).toEqual(['3', expect.stringMatching(/^\d truncated$/)]);
    },
  );

  it('is not made of the prose around games', () => {
    expect(verdicts(`Round 2 (all e4 games): Anna won 1-0.\n-----\n${GOOD}See you in room B2`)).toEqual(['3']);
  });
});
