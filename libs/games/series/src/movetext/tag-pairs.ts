export interface TagPair {
  readonly name: string;
  readonly value: string;
  readonly length: number;
  readonly isWhole: boolean;
}

const NAME = String.raw`\[[ \t]{0,9}([\p{L}\d][\p{L}\d_+#=:.-]{0,79})`;
/** A value never runs on into the next tag, so a broken tag cannot take its neighbour along. */
const LOOSE_VALUE = String.raw`((?:(?!\[\w{1,40} ")[^\n]){0,6000}`;

const STRICT = new RegExp(String.raw`${NAME}\s{0,40}"((?:[^"\\\n]|\\.|\n(?![ \t]{0,9}\[)){0,6000})"\s{0,40}\]`, 'uy');
/** With quotation marks that are not escaped, a final backslash, or a word processor's quotes. */
const LOOSE = new RegExp(String.raw`${NAME}[^\S\n]{0,40}["“”„]${LOOSE_VALUE}?)["“”][ \t]{0,40}\]`, 'uy');
const BROKEN = new RegExp(String.raw`${NAME}[ \t]{1,40}"${LOOSE_VALUE})`, 'uy');

/** Reads the tag that starts at `at`, if one does. */
export function tagPairAt(text: string, at: number): TagPair | undefined {
  for (const pattern of [STRICT, LOOSE, BROKEN]) {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    if (!match) continue;
    const length = pattern.lastIndex - at;
    const name = match[1] ?? '';
    const written = match[2] ?? '';
    if (pattern === BROKEN) return { name, value: written.replace(/["\]]{1,2} ?$/, ''), length, isWhole: false };
    const value = /[\\\n]/.test(written) ? written.replace(/\\(["\\])/g, '$1').replaceAll('\n', ' ') : written;
    return { name, value, length, isWhole: true };
  }
  return undefined;
}
