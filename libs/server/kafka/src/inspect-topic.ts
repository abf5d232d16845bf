import { goneWitnesses, isShorter, wentEarly, type Extent, type Mark } from './marks';
import type { TopicView } from './topic-view';

export interface Inspection {
  readonly extents: readonly Extent[];
  /** Why the topic no longer has what was published, if it has not. */
  readonly loss?: string;
  /** Another writer's messages have come since the marks. */
  readonly shared?: boolean;
}

export const REPLACED = 'was deleted, replaced or cut short';

/** Holds the topic against what the relay remembers of it. */
export async function inspectTopic(view: TopicView, epoch: string, marks: readonly Mark[]): Promise<Inspection> {
  const extents = await view.extents();
  if (isShorter(marks, extents)) return { extents, loss: REPLACED };

  const gone = goneWitnesses(marks, extents);
  const keptMs = gone.length > 0 ? (await view.retention()).keptMs : 0;
  if (gone.some((witness) => wentEarly(witness, keptMs, Date.now())))
    return { extents, loss: 'has lost events that it should have kept' };

  let shared = false;
  for (const [partition, { end, last }] of marks.entries()) {
    const extent = extents[partition];
    if (!extent || extent.end === end) continue;
    // It has grown, by the relay's own repeats or by another's messages. Or it is another topic that is already longer.
    const [found = epoch] = last && last.offset >= extent.start ? await view.epochsFrom(partition, last.offset) : [];
    if (found !== epoch) return { extents, loss: REPLACED };
    shared ||= (await view.epochsFrom(partition, Math.max(end, extent.start))).some((each) => each !== epoch);
  }
  return { extents, shared };
}
