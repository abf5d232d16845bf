import type { MatchCreated } from '@scorebook/domain';
import type { StoredEvent } from '@scorebook/event-store';

/** Live listeners are all handed the same batch. */
const thinned = new WeakMap<readonly StoredEvent[], readonly StoredEvent[]>();

function beginsImport({ type, data }: StoredEvent): boolean {
  return (
    type === 'import.started' ||
    type === 'import.recorded' ||
    (type === 'match.created' && (data as MatchCreated).origin === 'imported')
  );
}

/**
 * Keeps one event of all the matches that this batch imports. No page can be showing them yet, and one is enough to make
 * a list read itself again.
 */
export function thinImports(batch: readonly StoredEvent[]): readonly StoredEvent[] {
  const known = thinned.get(batch);
  if (known) return known;
  const imported = new Set(batch.filter(beginsImport).map(({ stream }) => stream));
  const last = batch.findLast(({ stream }) => imported.has(stream));
  const kept = batch.filter((event) => event === last || !imported.has(event.stream));
  thinned.set(batch, kept);
  return kept;
}
