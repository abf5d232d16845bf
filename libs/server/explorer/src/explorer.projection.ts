import { belongsTo, gamesOf, match, type MatchEvent } from '@scorebook/domain';
import type { EventStore, Projection, Sql, StoredEvent } from '@scorebook/event-store';
import { entryOf, mayChangeEntry } from '@scorebook/explorer';
import { fold, NOTHING_YET } from '@scorebook/server-kernel';
import { OpeningEntity } from './opening.entity';

export const EXPLORER = 'explorer';
export const EXPLORER_VERSION = 1;

function holdsMoves({ type }: StoredEvent): boolean {
  return type === 'match.game-imported' || !(type.startsWith('match.') || type.endsWith('.game-started'));
}

/** The whole streams of the matches whose entries the batch may change. An imported match is usually whole in it. */
async function changedStreams(store: EventStore, batch: readonly StoredEvent[], tx: Sql): Promise<StoredEvent[][]> {
  const changed = new Map<string, StoredEvent[]>();
  for (const { stream, type } of batch) if (mayChangeEntry(type) && belongsTo(match, stream)) changed.set(stream, []);
  for (const event of batch) changed.get(event.stream)?.push(event);
  const begunEarlier = [...changed].flatMap(([stream, [first]]) => (first?.version === 1 ? [] : stream));
  const read = await store.readStreams(begunEarlier, batch.at(-1)?.position ?? 0, tx);
  return [...changed].map(([stream, events]) => read.get(stream) ?? events);
}

/** It goes by the stream up to its last change, so a row is the same however the log is cut into batches. */
function rowsOf(stream: readonly StoredEvent[]): OpeningEntity[] {
  const events = stream.slice(0, stream.findLastIndex(({ type }) => mayChangeEntry(type)) + 1);
  const [last, state] = [events.at(-1), events.some(holdsMoves) && fold(match, NOTHING_YET, events).state];
  if (!last || !state) return [];
  const games = gamesOf(state.game, events as readonly unknown[] as MatchEvent[]);
  return [{ matchId: state.id, position: last.position, entry: entryOf(state, games) }];
}

export function explorerProjection(store: EventStore): Projection {
  return {
    name: EXPLORER,
    version: EXPLORER_VERSION,
    tables: ['openings'],
    buildsInBackground: true,
    async apply(events, tx) {
      const streams = await changedStreams(store, events, tx);
      await tx.repository(OpeningEntity).insertMany(streams.flatMap(rowsOf), 'replace');
    },
  };
}
