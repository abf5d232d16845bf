import { Damage } from '../fault';

export interface Line {
  readonly line: number;
  readonly text: string;
}

export type Fields = Readonly<Record<string, unknown>>;

/** Well above the longest real line, which holds the proofs of the largest tournament. */
const LONGEST_LINE = 200_000_000;

function checkStart(bytes: Uint8Array, text: string): void {
  if ((bytes[0] ?? 0) >= 0xfe && (bytes[1] ?? 0) >= 0xfe) throw new Damage({ line: 1 }, 'wrong-encoding');
  if (/^\s*[^\s{]/.test(text)) throw new Damage({ line: 1 }, 'foreign-file');
}

/** A copy that went through an editor or a mail program may have gained a byte-order mark, CRLF or blank lines. */
export async function* linesOf(chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>): AsyncGenerator<Line> {
  const decoder = new TextDecoder();
  let [line, begun, first, afterReturn] = [1, '', true, false];
  for await (const bytes of chunks) {
    const decoded = decoder.decode(bytes, { stream: true });
    if (decoded === '') continue;
    if (first) checkStart(bytes, decoded);
    const pieces = decoded.slice(Number(afterReturn && decoded.startsWith('\n'))).split(/\r\n?|\n/);
    [first, afterReturn] = [false, decoded.endsWith('\r')];
    const rest = pieces.pop() ?? '';
    for (const piece of pieces) {
      const text = (begun + piece).trim();
      if (text !== '') yield { line, text };
      [line, begun] = [line + 1, ''];
    }
    begun += rest;
    if (begun.length > LONGEST_LINE) throw new Damage({ line }, 'broken-line');
  }
  const text = (begun + decoder.decode()).trim();
  if (text !== '') yield { line, text };
}

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseFields(text: string): Fields | null {
  try {
    const value: unknown = JSON.parse(text);
    return isFields(value) ? value : null;
  } catch {
    return null;
  }
}

export function fieldsOf({ line, text }: Line): Fields {
  const fields = parseFields(text);
  if (!fields) throw new Damage({ line }, 'broken-line');
  return fields;
}

/**
 * Requires exactly these fields, so that a line holds no unchecked data. That includes a repeated name, of which
 * another JSON reader might take the other value.
 */
export function requireExactly({ line, text }: Line, fields: Fields, names: readonly string[]): void {
  if (Object.keys(fields).join() !== names.join() || JSON.stringify(fields) !== text)
    throw new Damage({ line }, 'broken-line');
}
