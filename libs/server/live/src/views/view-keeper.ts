import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { ViewName, ViewPosition } from '@scorebook/contracts';
import type { EventStore } from '@scorebook/event-store';
import type { Listener } from '../stream/listener';
import type { Changes } from '../topics/changes';
import { publicChannel } from '../topics/topic-finder';
import type { LiveView } from './live-view';
import { ViewCopy } from './view-copy';

/** However busy the hall, a view is worked out at most this often for its changes. */
const REST_MS = 250;
const RETRY_MS = 1000;
/** Moves are let through between slices of this length. */
const SLICE_MS = 4;

interface Request {
  readonly viewer: string;
  resolve(value: ViewPosition): void;
  reject(error: unknown): void;
}

export interface KeeperParts {
  readonly changes: Changes;
  readonly store: EventStore;
  /** Nobody shows the view any more. */
  onIdle(): void;
}

/** Keeps one view up to date. All who need it at one time, by a stream or by its route, share one reading. */
export class ViewKeeper {
  private readonly copies = new Map<string, ViewCopy>();
  private readonly outdated = new Set<string>();
  private requests: Request[] = [];
  private working = false;
  private resting: AbortController | undefined;

  constructor(
    private readonly view: LiveView,
    private readonly name: ViewName,
    private readonly parts: KeeperParts,
  ) {}

  private get id(): string | undefined {
    return this.name.slice(this.view.kind.length + 1) || undefined;
  }

  /** By a reading that begins after this call, so it shows the caller's writes. */
  read(viewer: string): Promise<ViewPosition> {
    return new Promise((resolve, reject) => {
      this.requests.push({ viewer, resolve, reject });
      this.resting?.abort();
      void this.work();
    });
  }

  subscribe(viewer: string, listener: Listener): void {
    const copy = this.copies.get(viewer) ?? this.newCopy(viewer);
    copy.add(listener);
    listener.signal.addEventListener('abort', () => {
      copy.listeners.delete(listener);
      if (copy.listeners.size > 0) return;
      copy.unfollow();
      this.copies.delete(viewer);
      this.outdated.delete(viewer);
      if (!this.working && this.copies.size === 0) this.parts.onIdle();
    });
  }

  private newCopy(viewer: string): ViewCopy {
    const outdate = (): void => {
      this.outdated.add(viewer);
      void this.work();
    };
    const channels = ['club' as const, ...this.view.follows(this.id, viewer)].map(publicChannel);
    const copy = new ViewCopy(this.name, this.parts.changes.follow(channels, outdate), this.view.sentWhole);
    this.copies.set(viewer, copy);
    outdate();
    return copy;
  }

  private async work(): Promise<void> {
    if (this.working) return;
    this.working = true;
    // One change outdates its viewers one after another, and they are all to be in the same reading.
    await nextTurn();
    while (this.outdated.size > 0 || this.requests.length > 0) {
      const succeeded = await this.refresh();
      if (this.requests.length > 0) continue;
      this.resting = new AbortController();
      await sleep(succeeded ? REST_MS : RETRY_MS, null, { signal: this.resting.signal, ref: false }).catch(() => {});
    }
    this.working = false;
    if (this.copies.size === 0) this.parts.onIdle();
  }

  private async refresh(): Promise<boolean> {
    const [outdated, requests] = [new Set(this.outdated), this.requests];
    this.outdated.clear();
    this.requests = [];
    const viewers = [...new Set([...requests.map(({ viewer }) => viewer), ...outdated])];
    try {
      const { position } = await this.parts.store.head();
      const valueFor = await this.view.read(this.id, viewers);
      let sliceEnd = performance.now() + SLICE_MS;
      for (const viewer of viewers) {
        const value = valueFor(viewer);
        this.copies.get(viewer)?.update(position, value, outdated.has(viewer));
        for (const request of requests) if (request.viewer === viewer) request.resolve({ position, ...value });
        if (performance.now() < sliceEnd) continue;
        await nextTurn();
        sliceEnd = performance.now() + SLICE_MS;
      }
      return true;
    } catch (error) {
      for (const request of requests) request.reject(error);
      for (const viewer of outdated) if (this.copies.has(viewer)) this.outdated.add(viewer);
      return false;
    }
  }
}
