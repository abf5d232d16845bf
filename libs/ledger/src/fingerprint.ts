import type { TreeHead } from './checkpoint';

/** Crockford's, which has no two characters that look alike on paper. */
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CHARACTERS = 20;

function written(size: number, characters: string): string {
  return [size, ...(characters.match(/.{5}/g) ?? [])].join('-');
}

/** The log's size and the first 100 bits of its root, short enough to copy by hand. */
export function fingerprintOf({ size, root }: TreeHead): string {
  const digits = BigInt(`0x${root.slice(0, (CHARACTERS * 5) / 4)}`)
    .toString(32)
    .padStart(CHARACTERS, '0');
  return written(size, [...digits].map((digit) => ALPHABET.charAt(parseInt(digit, 32))).join(''));
}

/** Reads one that was typed in from paper, in any case and with O for 0 or I for 1. */
export function readFingerprint(text: string): { size: number; fingerprint: string } | null {
  const [, size, rest = ''] = /^(\d{1,15})[\s\p{Pd}]+(.+)$/u.exec(text.trim().toUpperCase()) ?? [];
  const characters = rest
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return size && characters.length === CHARACTERS && [...characters].every((each) => ALPHABET.includes(each))
    ? { size: Number(size), fingerprint: written(Number(size), characters) }
    : null;
}
