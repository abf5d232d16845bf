import { decodeLegacyLine } from './legacy-text';

type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Enough of a file's start to tell its encoding, and whether it is text at all. */
const SAMPLE_BYTES = 1024;
const LONGEST_HELD = 4096;
const NOTHING = /* @__PURE__ */ new Uint8Array(0);

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
}

function endsLine(byte: number): boolean {
  return byte === 0x0a || byte === 0x0d;
}

function detectEncoding(sample: Uint8Array): Encoding {
  if (sample[0] === 0xff && sample[1] === 0xfe) return 'utf-16le';
  if (sample[0] === 0xfe && sample[1] === 0xff) return 'utf-16be';
  // Game files are mostly ASCII, so in UTF-16 most bytes on one side of each pair are zero.
  const zeros = (parity: number): number => sample.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= sample.length / 4) return 'utf-8';
  return odd > even ? 'utf-16le' : 'utf-16be';
}

function looksBinary(sample: string): boolean {
  const controls = [...sample].filter((character) => character < ' ' && !'\t\n\v\f\r\x1a'.includes(character));
  return controls.length > sample.length / 20;
}

/** How many bytes at the end begin a UTF-8 character that is not yet whole. */
function unfinishedBytes(bytes: Uint8Array): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) return 0;
    if (byte >= 0xc0) return back < Math.clz32(~byte << 24) ? back : 0;
  }
  return 0;
}

/**
 * Turns a file's bytes, in pieces cut anywhere, into text with `\n` line ends. It reads UTF-8 and UTF-16, with or
 * without a byte order mark. A line that is not valid UTF-8 is read in the code page that its letters suggest.
 */
export class FileDecoder {
  private held: Uint8Array = NOTHING;
  private encoding: Encoding | undefined;
  /** Only for UTF-16. */
  private decoder: TextDecoder | undefined;
  private readonly utf8 = new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
  private afterCarriageReturn = false;
  private binary = false;

  /** True once the start of the file has proved not to be text. Nothing is decoded then. */
  get isBinary(): boolean {
    return this.binary;
  }

  push(bytes: Uint8Array): string {
    return this.decode(bytes, false);
  }

  end(): string {
    return this.decode(NOTHING, true);
  }

  private decode(piece: Uint8Array, last: boolean): string {
    const bytes = join(this.held, piece);
    this.held = NOTHING;
    if (!this.encoding) {
      if (bytes.length < SAMPLE_BYTES && !last) {
        this.held = Uint8Array.from(bytes);
        return '';
      }
      this.inspect(bytes.subarray(0, SAMPLE_BYTES));
    }
    if (this.binary) return '';
    return this.tidy(this.decoder ? this.decoder.decode(bytes, { stream: !last }) : this.decodeLines(bytes, last));
  }

  private inspect(sample: Uint8Array): void {
    this.encoding = detectEncoding(sample);
    this.binary = looksBinary(new TextDecoder(this.encoding).decode(sample));
    if (this.encoding !== 'utf-8') this.decoder = new TextDecoder(this.encoding);
  }

  /** Holds back the last, unfinished line, since a line is decoded as a whole. */
  private decodeLines(bytes: Uint8Array, last: boolean): string {
    const lines = bytes.findLastIndex(endsLine) + 1;
    const kept = bytes.length - lines > LONGEST_HELD ? unfinishedBytes(bytes) : bytes.length - lines;
    const whole = last ? bytes : bytes.subarray(0, bytes.length - kept);
    this.held = Uint8Array.from(bytes.subarray(whole.length));
    return this.strictUtf8(whole) ?? this.decodeEachLine(whole);
  }

  private decodeEachLine(bytes: Uint8Array): string {
    let text = '';
    let start = 0;
    bytes.forEach((byte, at) => {
      if (!endsLine(byte) && at < bytes.length - 1) return;
      const line = bytes.subarray(start, at + 1);
      text += this.strictUtf8(line) ?? decodeLegacyLine(line);
      start = at + 1;
    });
    return text;
  }

  private strictUtf8(bytes: Uint8Array): string | undefined {
    try {
      return this.utf8.decode(bytes);
    } catch {
      return undefined;
    }
  }

  /** Joined files carry byte order marks in the middle, and DOS editors close a file with Ctrl-Z. */
  private tidy(text: string): string {
    if (text === '') return text;
    const fresh = this.afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.afterCarriageReturn = text.endsWith('\r');
    return fresh.replace(/\r\n?/g, '\n').replaceAll('\ufeff', '').replaceAll('\x1a', '');
  }
}
