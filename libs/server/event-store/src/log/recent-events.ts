import type { EventRow, StoredEvent } from './events';

const KEPT_CHARACTERS = 4_000_000;

/** A cache of the end of the log, so that its followers read and decode each event once between them. */
export class RecentEvents {
  private readonly kept = new Map<number, { readonly row: EventRow; event?: StoredEvent }>();
  private oldest = 1;
  private newest = 0;
  private characters = 0;

  constructor(private readonly decode: (row: EventRow) => StoredEvent) {}

  /** Takes committed rows in order. It ignores those that it has seen, and starts again after a gap. */
  add(rows: readonly EventRow[]): void {
    for (const row of rows) {
      if (row.position <= this.newest) continue;
      if (row.position > this.newest + 1) this.restartAt(row.position);
      this.kept.set(row.position, { row });
      this.newest = row.position;
      this.characters += row.body.length;
    }
    while (this.characters > KEPT_CHARACTERS) {
      this.characters -= this.kept.get(this.oldest)?.row.body.length ?? 0;
      this.kept.delete(this.oldest++);
    }
  }

  /** As many of the events after a position as it holds. */
  after(position: number, limit: number): StoredEvent[] {
    const events: StoredEvent[] = [];
    for (let entry; events.length < limit && (entry = this.kept.get(position + events.length + 1));)
      events.push((entry.event ??= this.decode(entry.row)));
    return events;
  }

  private restartAt(position: number): void {
    this.kept.clear();
    [this.oldest, this.characters] = [position, 0];
  }
}
