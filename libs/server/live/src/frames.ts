import type { LiveEvent } from '@scorebook/contracts';
import type { StoredEvent } from '@scorebook/event-store';

const frames = new WeakMap<StoredEvent, Buffer>();

/** An import would otherwise send all of its moves to every phone in the hall. */
function liveData({ type, data }: StoredEvent): unknown {
  return type === 'match.game-imported' ? { ...(data as object), facts: undefined } : data;
}

/** Live listeners are all handed the same event object, so they share one frame, also while it waits to be sent. */
export function frameOf(epoch: string, stored: StoredEvent): Buffer {
  const known = frames.get(stored);
  if (known) return known;
  const { position, stream, version, type, at, actor, onBehalfOf } = stored;
  const event: LiveEvent = { position, stream, version, type, at, actor, onBehalfOf, data: liveData(stored) };
  const frame = Buffer.from(`id: ${epoch}:${position}\ndata: ${JSON.stringify(event)}\n\n`);
  frames.set(stored, frame);
  return frame;
}
