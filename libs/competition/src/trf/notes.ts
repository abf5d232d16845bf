import type { Findings } from './findings';
import type { TrfTournament } from './model';
import { valueOf, type Records } from './records';
import { oneLine } from './write-text';

export const NOTE = /^Scorebook ([a-zA-Z]+) (.+)$/;

/** A longer list goes on under the same key, so that no line passes a reader's limit. */
const ITEMS_PER_LINE = 25;

export function noteLines({ notes = {} }: TrfTournament): string[] {
  return Object.entries(notes).flatMap(([key, value]) => {
    const parts = Array.isArray(value)
      ? Array.from({ length: Math.ceil(value.length / ITEMS_PER_LINE) }, (_, line) =>
          value.slice(line * ITEMS_PER_LINE, (line + 1) * ITEMS_PER_LINE),
        )
      : [value];
    return parts.flatMap((part) => (part === undefined ? [] : `### Scorebook ${key} ${oneLine(JSON.stringify(part))}`));
  });
}

/** None if any is damaged, since the rest would then pass for the whole. */
export function readNotes(records: Records, findings: Findings): TrfTournament['notes'] {
  const notes = new Map<string, unknown>();
  for (const record of records('###')) {
    const [, key, json = ''] = NOTE.exec(valueOf(record)) ?? [];
    if (key === undefined) continue;
    try {
      const [earlier, value]: unknown[] = [notes.get(key), JSON.parse(json)];
      if (Array.isArray(earlier) && Array.isArray(value)) earlier.push(...value);
      else notes.set(key, value);
    } catch {
      findings.add('unreadable-notes', record.line, { key });
      return undefined;
    }
  }
  return notes.size > 0 ? Object.fromEntries(notes) : undefined;
}
