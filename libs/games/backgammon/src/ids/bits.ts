const BASE64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

/** GNU ids fill each byte from its lowest bit, while Base64 reads each byte from its highest. */
function bitIndex(character: number, place: number): number {
  return (character * 6 + place) ^ 7;
}

export function bitsToText(bits: readonly number[], characters: number): string {
  let text = '';
  for (let character = 0; character < characters; character++) {
    let digit = 0;
    for (let place = 0; place < 6; place++) digit = digit * 2 + (bits[bitIndex(character, place)] ?? 0);
    text += BASE64.charAt(digit);
  }
  return text;
}

/** The bits of the whole bytes in an id; undefined unless it is Base64 of that many characters. */
export function textToBits(text: string, characters: number): number[] | undefined {
  if (text.length !== characters) return undefined;
  const bits = new Array<number>(Math.floor((characters * 6) / 8) * 8).fill(0);
  for (let character = 0; character < characters; character++) {
    const digit = BASE64.indexOf(text.charAt(character));
    if (digit < 0) return undefined;
    for (let place = 0; place < 6; place++) {
      const index = bitIndex(character, place);
      if (index < bits.length) bits[index] = (digit >> (5 - place)) & 1;
    }
  }
  return bits;
}
