import type { MatchAuditEntry } from '@scorebook/contracts';

export interface MatchLine {
  readonly entry: MatchAuditEntry;
  readonly positions: number[];
}

function isOfDice(entry?: MatchAuditEntry): boolean {
  return entry?.type.startsWith('match.dice-') ?? false;
}

/**
 * A clock press gets no line of its own: its times are shown on the line of the action that caused it. Nor does the
 * mixing of a roll that has all its links.
 */
export function linesOf(entries: readonly MatchAuditEntry[]): MatchLine[] {
  const lines: MatchLine[] = [];
  let cause: MatchLine | undefined;
  for (const entry of entries) {
    const follows = cause?.entry.command === entry.command;
    const pressed = entry.type === 'match.clock-pressed' && (entry.params.stopped !== 'none' || isOfDice(cause?.entry));
    if (follows && (pressed || (entry.type === 'match.dice-mixed' && entry.routine))) {
      cause?.positions.push(entry.position);
      continue;
    }
    lines.push({ entry, positions: [entry.position] });
    if (!follows) cause = lines.at(-1);
  }
  return lines;
}
