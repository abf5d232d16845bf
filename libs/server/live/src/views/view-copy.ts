import type { ViewName } from '@scorebook/contracts';
import { create } from 'jsondiffpatch';
import { noticeFrame } from '../stream/frames';
import type { Listener } from '../stream/listener';

/** Rows are told apart by their ids, so that a list that shifts by one row costs one row. */
const differ = create({
  objectHash: ({ id, player }: { id?: unknown; player?: unknown }, index) => String(id ?? player ?? index),
  omitRemovedValues: true,
});

interface Sent {
  readonly position: number;
  readonly json: string;
  whole?: Buffer;
}

/** What one viewer, or everybody, was last sent of a view. */
export class ViewCopy {
  readonly listeners = new Set<Listener>();
  private sent: Sent | undefined;

  constructor(
    private readonly name: ViewName,
    readonly unfollow: () => void,
    private readonly sentWhole = false,
  ) {}

  add(listener: Listener): void {
    this.listeners.add(listener);
    if (this.sent) listener.write(this.whole(this.sent));
  }

  /**
   * After a change, the listeners are sent the position even if nothing differs. A page may have read the view by its route
   * in between, and keeps whichever has the later position.
   */
  update(position: number, value: object, afterChange: boolean): void {
    const before = this.sent;
    const json = JSON.stringify(value);
    if (before?.json === json && !afterChange) return;
    this.sent = { position, json };
    const frame = before && !this.sentWhole ? this.difference(before, this.sent) : this.whole(this.sent);
    for (const listener of this.listeners) listener.write(frame);
  }

  private whole(sent: Sent): Buffer {
    const { position, json } = sent;
    return (sent.whole ??= noticeFrame({ type: 'view', name: this.name, position, value: JSON.parse(json) }));
  }

  private difference(before: Sent, { position, json }: Sent): Buffer {
    const delta = before.json === json ? undefined : differ.diff(JSON.parse(before.json), JSON.parse(json));
    return noticeFrame({ type: 'view', name: this.name, position, delta });
  }
}
