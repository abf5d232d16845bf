import type { MatchAuditEntry } from '@scorebook/contracts';

export interface MatchLine {
  readonly entry: MatchAuditEntry;
  readonly positions: number[];
}

/** A press that ends a turn is told by the clocks on the line of what caused it. */
export function linesOf(entries: readonly MatchAuditEntry[]): MatchLine[] {
  const lines: MatchLine[] = [];
  let cause: MatchLine | undefined;
  for (const entry of entries) {
    const follows = cause?.entry.command === entry.command;
    if (follows && entry.type === 'match.clock-pressed' && entry.params.stopped !== 'none') {
      cause?.positions.push(entry.position);
      continue;
    }
    lines.push({ entry, positions: [entry.position] });
    if (!follows) cause = lines.at(-1);
  }
  return lines;
}
