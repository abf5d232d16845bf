type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** Enough of a file's start to tell its encoding, and whether it is text at all. */
const SAMPLE_BYTES = 1024;
const NOTHING = /* @__PURE__ */ new Uint8Array(0);

function join(first: Uint8Array, second: Uint8Array): Uint8Array {
  if (first.length === 0) return second;
  const joined = new Uint8Array(first.length + second.length);
  joined.set(first);
  joined.set(second, first.length);
  return joined;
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
 * without a byte order mark. From the first line that is not valid UTF-8 on, it reads Windows-1250.
 */
export class FileDecoder {
  private held: Uint8Array = NOTHING;
  private encoding: Encoding | undefined;
  /** Absent for as long as the file reads as UTF-8. */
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
    return this.tidy(this.decoder ? this.decoder.decode(bytes, { stream: !last }) : this.decodeUtf8(bytes, last));
  }

  private inspect(sample: Uint8Array): void {
    this.encoding = detectEncoding(sample);
    this.binary = looksBinary(new TextDecoder(this.encoding).decode(sample));
    if (this.encoding !== 'utf-8') this.decoder = new TextDecoder(this.encoding);
  }

  private decodeUtf8(bytes: Uint8Array, last: boolean): string {
    const whole = last ? bytes.length : bytes.length - unfinishedBytes(bytes);
    const text = this.strictUtf8(bytes.subarray(0, whole));
    if (text === undefined) return this.fallBack(bytes);
    this.held = Uint8Array.from(bytes.subarray(whole));
    return text;
  }

  private fallBack(bytes: Uint8Array): string {
    let text = '';
    let start = 0;
    for (let end = bytes.indexOf(0x0a) + 1; end > 0; end = bytes.indexOf(0x0a, start) + 1) {
      const line = this.strictUtf8(bytes.subarray(start, end));
      if (line === undefined) break;
      text += line;
      start = end;
    }
    this.decoder = new TextDecoder('windows-1250');
    return text + this.decoder.decode(bytes.subarray(start));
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
