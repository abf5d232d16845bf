import type { Notice, ViewName, ViewNotice } from '@scorebook/contracts';
import type { Delta, patch } from 'jsondiffpatch';
import { apiUrl } from '../http/client';
import type { Interest } from './interest';

export type ConnectionState = 'connecting' | 'live' | 'offline';

export interface FeedListener {
  onState(state: ConnectionState): void;
  /** A view's notice always has its whole `value`. */
  onNotice(notice: Notice): void;
}

/** The server pings every 15 seconds; a phone that walks out of range gets no error, only silence. */
const SILENCE_MS = 35_000;
/** How long to wait for a new stream to open before trying again. */
const OPENING_MS = 8000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

let loading: Promise<typeof patch | null> | undefined;

/** A board's only view comes whole, so it is spared this script. Null if it could not be loaded. */
function loadPatch(): Promise<typeof patch | null> {
  return (loading ??= import('jsondiffpatch').then(
    (library) => library.patch,
    () => {
      loading = undefined;
      return null;
    },
  ));
}

/** One event stream. It reconnects by itself, because EventSource gives up for good after an HTTP error. */
export class LiveFeed {
  private source: EventSource | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;
  private again: (() => void) | undefined;

  constructor(
    private readonly listener: FeedListener,
    private readonly browser?: string,
  ) {}

  open(interest: Interest): void {
    this.close();
    this.again = () => this.open(interest);
    const query = { topics: interest.topics.join(), views: interest.views.join(), browser: this.browser };
    const source = (this.source = new EventSource(apiUrl('GET /live/changes', { query })));
    const views = new Map<ViewName, object>();
    source.onerror = () => this.retry();
    source.addEventListener('ping', () => this.expectMore());
    source.addEventListener('message', ({ data }: MessageEvent<string>) => {
      this.expectMore();
      const notice = JSON.parse(data) as Notice;
      if (notice.type === 'view') return void this.complete(notice, views, source);
      this.listener.onNotice(notice);
      if (notice.type !== 'ready') return;
      this.failures = 0;
      this.listener.onState('live');
    });
    this.schedule(() => this.retry(), OPENING_MS);
  }

  /** Closes a stream that still looks open, when something else shows that the network is down. */
  abandon(): void {
    if (this.failures > 0 || !this.source) return;
    this.failures = 1;
    this.retry();
  }

  close(): void {
    clearTimeout(this.timer);
    this.source?.close();
    this.source = undefined;
  }

  private async complete(notice: ViewNotice, views: Map<ViewName, object>, source: EventSource): Promise<void> {
    const { name, position, delta } = notice;
    // A view's later notices wait for one promise, and so keep their order.
    const apply = notice.value ? null : await loadPatch();
    if (source !== this.source) return;
    const before = notice.value ?? views.get(name);
    // A new stream begins with whole values.
    if (!before || (delta && !apply)) return this.retry();
    const value = delta ? (apply?.(structuredClone(before), delta as Delta) as object) : before;
    views.set(name, value);
    this.listener.onNotice({ type: 'view', name, position, value });
  }

  private expectMore(): void {
    this.schedule(() => this.retry(), SILENCE_MS);
  }

  private retry(): void {
    this.close();
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures, LONGEST_RETRY_MS);
    // The jitter keeps a hall of phones from reconnecting at the same instant.
    this.schedule(() => this.again?.(), delay * (0.75 + Math.random() / 2));
    // One dropped connection is routine; the viewer is told only when the next attempt fails too.
    this.listener.onState(this.failures++ === 0 ? 'connecting' : 'offline');
  }

  private schedule(task: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, delay);
  }
}
