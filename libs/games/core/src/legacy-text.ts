/** Words of Cyrillic have no ASCII letters, so in Windows-1251 they are runs of high bytes. */
const CYRILLIC = /[\xc0-\xff]{4}|(?<![A-Za-z])[\xc0-\xff]{3}(?![A-Za-z])/;

/** What a line read as Latin-1 has when it is really Windows-1250, and Western languages do not. */
const CENTRAL_EUROPEAN = /* @__PURE__ */ new RegExp(
  [
    // Š, Ś, Ť, Ž, Ź and their small letters
    '[\\x8a\\x8c-\\x8f\\x9a\\x9d-\\x9f]',
    // ł, ą, ż, ľ and Ł beside letters
    '[a-z][³¹¿¾]|[£³][a-zó]',
    // Hungarian ő and ű, but not the Portuguese -ões or the French oû and aû
    '[ÕÛ]|õ(?!es)|(?<![oa])û',
    // č, ř, ě, ů, ň, ń, ć and ý where è, ø, ì, ù, ò, ñ and æ would not stand
    '(?<![A-Za-zÀ-ÿ])[èÈ][a-zà-ÿ]|è[aeiouáík]|[a-z]{2}è(?![a-z])|ø[áíi]|[ìùò][a-z]|ñ[cks]|iæ(?![a-z])|ý',
  ].join('|'),
);

const decoders = /* @__PURE__ */ new Map<string, TextDecoder>();

function decodeAs(encoding: string, bytes: Uint8Array): string {
  const decoder = decoders.get(encoding) ?? new TextDecoder(encoding);
  decoders.set(encoding, decoder);
  return decoder.decode(bytes);
}

/** Reads a line that is not UTF-8 in the code page that its letters suggest: Latin-1, Windows-1250 or Windows-1251. */
export function decodeLegacyLine(bytes: Uint8Array): string {
  const latin1 = Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
  if (CYRILLIC.test(latin1)) return decodeAs('windows-1251', bytes);
  if (CENTRAL_EUROPEAN.test(latin1)) return decodeAs('windows-1250', bytes);
  // Windows has dashes and quotation marks here, the same in both its Latin code pages.
  return latin1.replace(/[\x80-\x9f]/g, (control) => decodeAs('windows-1250', Uint8Array.of(control.charCodeAt(0))));
}
