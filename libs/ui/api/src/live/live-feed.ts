import type { LiveEvent } from '@scorebook/contracts';
import { apiUrl } from '../http/client';

export type ConnectionState = 'connecting' | 'live' | 'offline';

export interface FeedListener {
  onState(state: ConnectionState): void;
  onEvent(event: LiveEvent): void;
  /** The club was restored from a backup, so the page may show events that are no longer in the log. */
  onReset(): void;
}

/** The server pings every 15 seconds; a phone that walks out of range gets no error, only silence. */
const SILENCE_MS = 35_000;
/** How long to wait for a new stream to open before trying again. */
const OPENING_MS = 8000;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 5000;

/** One event stream. It reconnects by itself, because EventSource gives up for good after an HTTP error. */
export class LiveFeed {
  private source: EventSource | undefined;
  private cursor: string | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private failures = 0;

  constructor(
    private readonly streams: string | undefined,
    private readonly listener: FeedListener,
  ) {}

  open(): void {
    this.close();
    this.source = new EventSource(
      apiUrl('GET /live', { query: { streams: this.streams, imports: 'last', after: this.cursor } }),
    );
    this.source.onerror = () => this.retry();
    this.on('ping', () => undefined);
    this.on('message', (data) => this.listener.onEvent(JSON.parse(data)));
    this.on('reset', () => this.listener.onReset());
    this.on('ready', () => {
      this.failures = 0;
      this.listener.onState('live');
    });
    this.schedule(() => this.retry(), OPENING_MS);
  }

  /** Closes a stream that still looks open, when something else shows that the network is down. */
  abandon(): void {
    if (this.failures > 0) return;
    this.failures = 1;
    this.retry();
  }

  close(): void {
    clearTimeout(this.timer);
    this.source?.close();
  }

  private on(name: string, handle: (data: string) => void): void {
    this.source?.addEventListener(name, ({ data, lastEventId }: MessageEvent<string>) => {
      this.cursor = lastEventId || this.cursor;
      this.schedule(() => this.retry(), SILENCE_MS);
      handle(data);
    });
  }

  private retry(): void {
    this.close();
    // One dropped connection is routine; the viewer is told only when the next attempt fails too.
    this.listener.onState(this.failures === 0 ? 'connecting' : 'offline');
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // The jitter keeps a hall of phones from reconnecting at the same instant.
    this.schedule(() => this.open(), delay * (0.75 + Math.random() / 2));
  }

  private schedule(task: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(task, delay);
  }
}
