import { appendFileSync, closeSync, openSync, readSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';

const RUN_LINES = 100_000;
const PAGE_LINES = 500;

export interface Extent {
  readonly offset: number;
  readonly length: number;
}

export function unpackLines(packed: Buffer): string[] {
  return inflateRawSync(packed).toString().split('\n');
}

/** Compressed groups of lines, one after another in a file. */
export class PageFile {
  private readonly descriptor: number;
  private size = 0;

  constructor(path: string) {
    this.descriptor = openSync(path, 'a+');
  }

  write(lines: readonly string[], level: number): Extent {
    const packed = deflateRawSync(lines.join('\n'), { level });
    appendFileSync(this.descriptor, packed);
    this.size += packed.length;
    return { offset: this.size - packed.length, length: packed.length };
  }

  read({ offset, length }: Extent): string[] {
    const packed = Buffer.allocUnsafe(length);
    readSync(this.descriptor, packed, 0, length, offset);
    return unpackLines(packed);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

interface Run {
  /** Those still on disk, the last first. */
  readonly pages: Extent[];
  lines: string[];
}

/** Sorts more lines than memory may hold: in runs, which are then merged a page at a time. */
export class DiskSort {
  count = 0;
  private pending: string[] = [];
  private readonly runs: Run[] = [];

  constructor(private readonly file: PageFile) {}

  add(lines: readonly string[]): void {
    this.count += lines.length;
    if (this.pending.push(...lines) >= RUN_LINES) this.endRun();
  }

  /** In batches, each of which follows the one before. */
  *sorted(): Generator<string[]> {
    this.endRun();
    for (;;) {
      for (const run of this.runs) {
        const page = run.lines.length < PAGE_LINES / 2 && run.pages.pop();
        if (page) run.lines = run.lines.concat(this.file.read(page));
      }
      // Nothing that is still on disk can come before this line.
      const [bound] = this.runs.flatMap(({ pages, lines }) => (pages.length > 0 ? lines.slice(-1) : [])).sort();
      const batch = this.runs.flatMap(({ lines }) =>
        lines.splice(0, bound === undefined ? Infinity : lines.findLastIndex((line) => line <= bound) + 1),
      );
      yield batch.sort();
      if (bound === undefined) return;
    }
  }

  private endRun(): void {
    const lines = this.pending.sort();
    const pages: Extent[] = [];
    for (let at = 0; at < lines.length; at += PAGE_LINES)
      pages.push(this.file.write(lines.slice(at, at + PAGE_LINES), 1));
    this.runs.push({ pages: pages.reverse(), lines: [] });
    this.pending = [];
  }
}
