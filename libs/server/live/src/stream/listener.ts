import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { LogHead, StoredEvent } from '@scorebook/event-store';
import { COMMON_HEADERS } from '@scorebook/server-kernel';
import { frameOf } from './frames';

const LARGEST_BACKLOG_BYTES = 8 * 1024 * 1024;

/** One open event stream. A client that is too slow is dropped, and loses nothing, since it resumes from its cursor. */
export class Listener {
  private readonly closed = new AbortController();
  readonly signal: AbortSignal = this.closed.signal;
  private open = true;
  private blockedAtLastPing = false;

  constructor(
    private readonly response: ServerResponse,
    private cursor: LogHead,
    private readonly onSlow: () => void,
  ) {
    response.on('close', () => this.close());
    response.on('drain', () => (this.blockedAtLastPing = false));
    // The end of the connection ends the stream. Framing each write as a chunk would double its cost.
    response.removeHeader('transfer-encoding');
    response.writeHead(200, {
      ...COMMON_HEADERS,
      'content-type': 'text/event-stream; charset=utf-8',
      'cache-control': 'no-store, no-transform',
      'x-accel-buffering': 'no',
      connection: 'close',
    });
    response.write('retry: 1000\n\n');
  }

  announce(name: 'ping' | 'ready' | 'reset'): void {
    const { epoch, position } = this.cursor;
    if (this.open) this.response.write(`event: ${name}\nid: ${epoch}:${position}\ndata: {}\n\n`);
  }

  /** The cursor passes all of the events, and also those that are not shown. */
  send(events: readonly StoredEvent[], shown: (event: StoredEvent) => boolean): void {
    if (!this.open) return;
    const { epoch, position } = this.cursor;
    this.cursor = { epoch, position: events.at(-1)?.position ?? position };
    const frames = events.filter(shown).map((event) => frameOf(epoch, event));
    // One write costs far less than many, but a client that lags should hold only frames that it shares with others.
    const joined = frames.length > 1 && this.response.writableLength === 0;
    for (const frame of joined ? [Buffer.concat(frames)] : frames) this.write(frame);
  }

  write(frame: Buffer): void {
    if (!this.open) return;
    if (this.response.writableLength > LARGEST_BACKLOG_BYTES) return this.drop();
    this.response.write(frame);
  }

  async drained(): Promise<void> {
    if (this.response.writableNeedDrain) await once(this.response, 'drain', { signal: this.signal }).catch(() => {});
  }

  /** Also drops a client that has not taken its backlog since the last ping, so that it cannot keep its place for ever. */
  ping(): void {
    if (this.blockedAtLastPing) return this.drop();
    this.announce('ping');
    this.blockedAtLastPing = this.response.writableNeedDrain;
  }

  /** A client that is not reading would never take a polite end. */
  end(): void {
    if (this.response.writableNeedDrain) this.response.destroy();
    else this.response.end();
    this.close();
  }

  private drop(): void {
    this.onSlow();
    this.response.destroy();
    this.close();
  }

  private close(): void {
    this.open = false;
    this.closed.abort();
  }
}
