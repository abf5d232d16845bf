import type { LiveEvent, Notice } from '@scorebook/contracts';
import type { StoredEvent } from '@scorebook/event-store';

const frames = new WeakMap<StoredEvent, Buffer>();

/** An import would otherwise send all of its moves to every listener. */
function liveData({ type, data }: StoredEvent): unknown {
  return type === 'match.game-imported' ? { ...(data as object), facts: undefined } : data;
}

export function liveEventOf(stored: StoredEvent): LiveEvent {
  const { position, stream, version, type, at, actor, onBehalfOf } = stored;
  return { position, stream, version, type, at, actor, onBehalfOf, data: liveData(stored) };
}

/** Live listeners are all handed the same event object, so they share one frame, also while it waits to be sent. */
export function frameOf(epoch: string, stored: StoredEvent): Buffer {
  const known = frames.get(stored);
  if (known) return known;
  const frame = Buffer.from(`id: ${epoch}:${stored.position}\ndata: ${JSON.stringify(liveEventOf(stored))}\n\n`);
  frames.set(stored, frame);
  return frame;
}

export function noticeFrame(notice: Notice): Buffer {
  return Buffer.from(`data: ${JSON.stringify(notice)}\n\n`);
}
