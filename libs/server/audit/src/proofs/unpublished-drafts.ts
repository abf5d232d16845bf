import type { Sql } from '@scorebook/event-store';
import type { EventBody } from '@scorebook/ledger';

const [DRAFTED, PUBLISHED, DISCARDED] = ['round-drafted', 'round-published', 'draft-discarded'].map(
  (name) => `tournament.${name}`,
);

interface Step extends Pick<EventBody, 'stream' | 'type'> {
  readonly position: number;
}

/** The positions of the drafts that were not published as they stood: the replaced, the discarded and the pending. */
export function unpublishedDrafts(events: readonly Step[]): Set<number> {
  const unpublished = new Set<number>();
  const pending = new Map<string, number>();
  for (const { stream, type, position } of events) {
    if (type === PUBLISHED) unpublished.delete(pending.get(stream) ?? 0);
    if (type === PUBLISHED || type === DISCARDED) pending.delete(stream);
    if (type !== DRAFTED) continue;
    unpublished.add(position);
    pending.set(stream, position);
  }
  return unpublished;
}

/** Raw: it searches the log, which has no entity. */
export async function unpublishedDraftsInLog(sql: Sql, size: number): Promise<Set<number>> {
  return unpublishedDrafts(
    await sql.query<Step>(
      `SELECT position, stream, body::json->>'type' AS type FROM events
       WHERE stream > 'tournament:' AND stream < 'tournament;' AND position <= $1 AND body LIKE ANY($2) ORDER BY position`,
      [size, [DRAFTED, PUBLISHED, DISCARDED].map((type) => `%"type":"${type}"%`)],
    ),
  );
}
