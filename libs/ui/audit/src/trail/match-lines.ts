import type { MatchAuditEntry } from '@scorebook/contracts';

export interface MatchLine {
  readonly entry: MatchAuditEntry;
  readonly positions: number[];
}

/** A clock press gets no line of its own: its times are shown on the line of the action that caused it. */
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
