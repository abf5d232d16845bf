import { GameTextReader } from './game-text-reader';
import { findGame } from './games';

const MAT = ' 1 point match\n Game 1\n Győző : 0      Anna : 0\n  1) 31: 8/5 6/5\n      Wins 1 point\n';
const SGF = '(;FF[4]GM[6]MI[length:1]PW[Győző]PB[Anna]RE[W+1R];W[31hefe])';

function read(text: string) {
  const reader = new GameTextReader({});
  reader.push(text);
  return reader.end();
}

describe('reading a game file', () => {
  it.each([
    ['mat', MAT],
    ['sgf', SGF],
  ])('recognises %s by its content', (id, text) => {
    const found = { game: findGame('backgammon'), format: { id }, match: { names: ['Győző', 'Anna'] } };
    expect(read(text)).toMatchObject({ ok: true, value: [found] });
  });

  it.each([
    ['pgn', '[Event "No moves"]\n*'],
    ['pgn', '1. e4 e5 2. Nf3'],
    ['pgn', 'e4 e5 Nf3'],
    ['pgn', '1. d2-d4 d7-d5 2. c2-c4 e7-e6'],
    ['pgn', 'Results of 12-14 May: 3-1\n\n[Event "x"]\n1. d4 {not 32-28} Nf6 2. c4 1-0'],
    ['pgn', '[Event "x"]\n1. e4 {\n 5 point match\n} *'],
    ['pdn', '1. 32-28 19-23'],
    ['pdn', '1.c3d4'],
    ['pdn', '1. a3-a4 b6-b5'],
    ['pdn', 'From the club paper.\n\n1. c3-d4 f6-e5 2. d4:f6'],
    ['pdn', '[Event "x"]\n[Result "1-0"]\n11-15 23-19 1-0'],
    ['pdn', '[Event "No moves"]\n[Result "2-0"]'],
    ['pdn', '[FEN "W:W5:B1"]'],
    ['pdn', '[Variant "hexdame"]\n*'],
  ])('recognises %s in %j', (id, text) => {
    expect(read(text)).toMatchObject({ ok: true, value: [{ format: { id } }] });
  });

  it('hands back matches before the file ends', () => {
    const reader = new GameTextReader({});
    const results = [reader.push(MAT.repeat(1000)), reader.end()];
    expect(results.map((result) => result.ok && result.value.length)).toEqual([999, 1]);
  });

  it.each([
    ['empty-file', ''],
    ['empty-file', ' \r\n'],
    ['unrecognised-file', 'name,rating\nAnna,1500\n'],
    ['no-games-in-file', ' 7 point match\n'],
  ])('refuses with %s and says what to do', (code, content) => {
    const refusal = { kind: 'rule', code, params: { formats: expect.stringMatching(/mat/i) } };
    expect(read(content)).toMatchObject({ ok: false, refusal });
  });
});
