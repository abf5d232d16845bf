import iconv from 'iconv-lite';
import { encodingChoice } from './encoding-choice';
import { readGameFile } from './game-file';
import { sample } from './testing/samples';
import { Decoder, decodeText, EncodingSample } from './text';

const GAME = '[Event "Club night"]\n[White "Ann"]\n\n1. e4 e5 2. Nf3 Nc6 3. Bb5 a6 {The main line} 1-0\n\n';
const TEXT = `${GAME.repeat(20)}Győző : 0 🎲\nŠárka : 0\n`;

function inPieces(bytes: Buffer, length: number, first = 0) {
  const pieces = [bytes.subarray(0, first || length)];
  for (let at = first || length; at < bytes.length; at += length) pieces.push(bytes.subarray(at, at + length));
  return pieces;
}

describe('turning bytes into text', () => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['bare UTF-16LE', Buffer.from(TEXT, 'utf16le')],
    ['bare UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
    ['CRLF and a closing Ctrl-Z', Buffer.from(`${TEXT.replaceAll('\n', '\r\n')}\x1a`)],
    ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ])('reads %s, whole and in pieces', (_, bytes) => {
    expect(decodeText(bytes)).toMatchObject({ value: { text: TEXT } });
    const encoding = inPieces(bytes, 7, 1024)
      .reduce((so, piece) => so.add(piece), new EncodingSample())
      .detect();
    const decoder = new Decoder(encoding.ok ? encoding.value : '');
    const texts = inPieces(bytes, 1).map((piece) => decoder.push(piece));
    expect(texts.join('') + decoder.end()).toBe(TEXT);
  });

  it.each([
    ['utf-8', 'Győző'],
    ['windows-1250', 'Szűcs, Győző'],
    ['windows-1250', 'Dvořák, Jiří'],
    ['windows-1251', 'Иванов, Борис'],
    ['windows-1252', 'Sørensen, Jørgen'],
    ['windows-1254', 'Yıldırım, Çağla'],
    ['windows-1257', 'Bērziņš, Jānis'],
  ])('finds %s by %s, after a megabyte without accents', (encoding, name) => {
    const tag = `[White "${name}"]\n`;
    const decoded = decodeText(iconv.encode(GAME.repeat(12_000) + tag + GAME, encoding));
    expect(decoded.ok && [decoded.value.encoding, decoded.value.text.includes(tag)]).toEqual([encoding, true]);
  });

  it('keeps to UTF-8 where the sample ends inside a letter', () => {
    for (const start of ['', 'a'])
      expect(decodeText(Buffer.from(start + 'ő'.repeat(200_000)))).toMatchObject({ value: { encoding: 'utf-8' } });
  });

  it.each([
    ['encoding-guess.csv', /Gioè.*Calì|Calì.*Gioè/],
    ['encoding-other.pgn', /Yıldırım, Çağla/],
  ])('reads %s in one encoding', (name, text) => {
    expect(decodeText(sample(name))).toMatchObject({ value: { text: expect.stringMatching(text) } });
  });

  it('takes the encoding that is chosen', () => {
    const value = { text: 'Győző', encoding: 'cp852' };
    expect(decodeText(iconv.encode('Győző', 'cp852'), 'CP852')).toEqual({ ok: true, value });
  });

  it.each(['klingon', 'hex', ''])('refuses the encoding %j, and names some that it knows', (name) => {
    const refusal = { code: 'unknown-encoding', params: { examples: expect.stringContaining('windows-1250') } };
    expect(decodeText(Buffer.from(GAME), name)).toMatchObject({ refusal });
    expect([...readGameFile(Buffer.from(GAME), { encoding: name })]).toMatchObject([{ refusal }]);
  });

  it('refuses binary data', () => {
    const bytes = Uint8Array.from({ length: 2000 }, (_, index) => index * 37);
    expect(decodeText(bytes)).toMatchObject({ refusal: { code: 'not-text' } });
  });

  it('offers other encodings that it can read, with the names that they would change', () => {
    const { others, affected } = encodingChoice('windows-1250', ['Ann', 'Győző', 'Győzőné', 'Erdős']);
    expect(affected).toEqual(['Győző', 'Győzőné']);
    expect(others).toContain('windows-1252');
    expect(others.filter((other) => other === 'windows-1250' || !decodeText(Buffer.from('a'), other).ok)).toEqual([]);
  });
});

it.each([
  ['empty-file', ''],
  ['binary-file', '\x89PNG\r\n\x1a\n\0\0\0\rIHDR'],
  ['archive-file', 'PK\x03\x04'],
])('refuses a game file with %s, and names the formats', (code, content) => {
  const refusal = { kind: 'rule', code, params: { formats: expect.stringMatching(/MAT.*TRF/) } };
  expect([...readGameFile(Buffer.from(content, 'latin1'), {}, ['TRF'])]).toMatchObject([{ refusal }]);
});
