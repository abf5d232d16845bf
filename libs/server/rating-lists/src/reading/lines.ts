import { isAscii, isUtf8 } from 'node:buffer';
import { ListFault } from './list-fault';

const LONGEST = 20_000;

/** FIDE writes ASCII. A file that was saved again may be UTF-8 or Latin-1, and may change between the two. */
function decode(bytes: Buffer): string {
  return bytes.toString(isAscii(bytes) || !isUtf8(bytes) ? 'latin1' : 'utf8');
}

/** Gives the text in pieces that end after a line or a tag, and so never inside a character. */
export async function* textOf(bytes: AsyncIterable<Buffer>, onBytes: (count: number) => void): AsyncGenerator<string> {
  let rest: Buffer = Buffer.alloc(0);
  let wide: TextDecoder | null | undefined;
  for await (const chunk of bytes) {
    onBytes(chunk.length);
    if (wide === undefined) {
      const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[chunk.toString('hex', 0, 2)];
      wide = encoding ? new TextDecoder(encoding) : null;
    }
    if (wide) {
      yield wide.decode(chunk, { stream: true });
      continue;
    }
    const whole = Buffer.concat([rest, chunk]);
    const end = Math.max(whole.lastIndexOf('\n'), whole.lastIndexOf('\r'), whole.lastIndexOf('>')) + 1 || whole.length;
    rest = whole.subarray(end);
    yield decode(whole.subarray(0, end));
  }
  yield decode(rest);
}

/** Collects text, and gives the whole records that it holds so far. */
export class Splitter {
  /** What follows the last whole record. */
  rest = '';

  constructor(private readonly separator: RegExp | string) {}

  take(text: string, place: number): string[] {
    if (this.rest.length > LONGEST) throw new ListFault('list-line-too-long', { line: place });
    const records = (this.rest + text).split(this.separator);
    this.rest = records.pop() ?? '';
    return records;
  }
}
