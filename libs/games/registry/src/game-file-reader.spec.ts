import { GameFileReader } from './game-file-reader';
import { findGame } from './games';

const MAT = ' 1 point match\n Game 1\n Győző : 0      Anna : 0\n  1) 31: 8/5 6/5\n      Wins 1 point\n';
const SGF = '(;FF[4]GM[6]MI[length:1]PW[Győző]PB[Anna]RE[W+1R];W[31hefe])';

function read(bytes: Uint8Array) {
  const reader = new GameFileReader({});
  reader.push(bytes);
  return reader.end();
}

describe('reading a game file', () => {
  it.each([
    ['mat', Buffer.from(MAT)],
    ['mat', Buffer.from(MAT, 'utf16le')],
    ['sgf', Buffer.from(SGF)],
  ])('recognises %s by its content', (id, bytes) => {
    const found = { game: findGame('backgammon'), format: { id }, match: { names: ['Győző', 'Anna'] } };
    expect(read(bytes)).toMatchObject({ ok: true, value: [found] });
  });

  it('hands back matches before the file ends', () => {
    const reader = new GameFileReader({});
    const results = [reader.push(Buffer.from(MAT.repeat(1000))), reader.end()];
    expect(results.map((result) => result.ok && result.value.length)).toEqual([999, 1]);
  });

  it.each([
    ['empty-file', ''],
    ['empty-file', ' \r\n'],
    ['binary-file', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
    ['xg-file', 'RGMH\x01\0\0\0'],
    ['archive-file', 'PK\x03\x04'],
    ['unrecognised-file', 'name,rating\nAnna,1500\n'],
    ['no-games-in-file', ' 7 point match\n'],
  ])('refuses with %s and says what to do', (code, content) => {
    const refusal = { kind: 'rule', code, message: expect.stringMatching(/mat/i) };
    expect(read(Buffer.from(content, 'latin1'))).toMatchObject({ ok: false, refusal });
  });
});
