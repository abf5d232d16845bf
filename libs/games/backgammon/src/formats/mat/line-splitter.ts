/** Longer than any tag or row. Keeping only this much of a line bounds memory whatever the file holds. */
const LONGEST_LINE = 6000;

/** Cuts text that arrives in pieces into lines, whichever of the three line ends it uses. */
export class LineSplitter {
  private partial = '';
  private afterCarriageReturn = false;

  push(text: string): string[] {
    if (text === '') return [];
    const fresh = this.afterCarriageReturn && text.startsWith('\n') ? text.slice(1) : text;
    this.afterCarriageReturn = text.endsWith('\r');
    const pieces = fresh.includes('\r') ? fresh.split(/\r\n?|\n/) : fresh.split('\n');
    const lines = pieces.map((piece, index) => (index === 0 ? this.partial + piece : piece).slice(0, LONGEST_LINE));
    this.partial = lines.pop() ?? '';
    return lines;
  }

  /** What follows the last line end. */
  end(): string {
    const { partial } = this;
    this.partial = '';
    return partial;
  }
}
