import { FileDecoder } from './file-decoder';

const TEXT = `${'; filler\n'.repeat(200)}Győző : 0 🎲\nŠárka : 0\n`;

function decode(bytes: Uint8Array, pieceLength: number): string {
  const decoder = new FileDecoder();
  let text = '';
  for (let at = 0; at < bytes.length; at += pieceLength) text += decoder.push(bytes.subarray(at, at + pieceLength));
  return text + decoder.end();
}

describe.each([1, 7, 100_000])('decoding in pieces of %d bytes', (pieceLength) => {
  it.each([
    ['UTF-8', Buffer.from(TEXT)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16LE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16BE with a mark', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['bare UTF-16LE', Buffer.from(TEXT, 'utf16le')],
    ['bare UTF-16BE', Buffer.from(TEXT, 'utf16le').swap16()],
    ['CRLF and a closing Ctrl-Z', Buffer.from(`${TEXT.replaceAll('\n', '\r\n')}\x1a`)],
    ['CR', Buffer.from(TEXT.replaceAll('\n', '\r'))],
  ])('reads %s', (_, bytes) => {
    expect(decode(bytes, pieceLength)).toBe(TEXT);
  });

  it('reads Windows-1250 where a line is not UTF-8', () => {
    const bytes = Buffer.concat([Buffer.from(TEXT), Buffer.from('Gy\xf5z\xf5\n\x8a\xe1rka', 'latin1')]);
    expect(decode(bytes, pieceLength)).toBe(`${TEXT}Győző\nŠárka`);
  });

  it.each([
    ['Ib\xe1\xf1ez, J\xf8rgen \x96 Lagr\xe8ve, Sim\xf5es', 'Ibáñez, Jørgen – Lagrève, Simões'],
    ['Sz\xfbcs \xd5ze', 'Szűcs Őze'],
    ['Dvo\xf8\xe1k', 'Dvořák'],
    ['Gligori\xe6', 'Gligorić'],
    ['\xc8\xe2\xe0\xed\xee\xe2 \xc1.', 'Иванов Б.'],
  ])('finds the code page of a line, and goes back to UTF-8 (%#)', (written, text) => {
    const bytes = Buffer.concat([Buffer.from(TEXT), Buffer.from(`${written}\n`, 'latin1'), Buffer.from(TEXT)]);
    expect(decode(bytes, pieceLength)).toBe(`${TEXT}${text}\n${TEXT}`);
  });
});

it('recognises binary data', () => {
  const decoder = new FileDecoder();
  expect(decoder.push(Uint8Array.from({ length: 2000 }, (_, index) => index * 37))).toBe('');
  expect(decoder.isBinary).toBe(true);
});
