import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const CHANNEL = 'scorebook';
/** NOTIFY takes a lock of the whole server, so the signals of this period are sent together. */
const BATCH_MS = 10;
const RECONNECT_MS = 1000;

/** Wakes other processes by LISTEN and NOTIFY. A signal may be lost, so listeners also poll. */
export class Signals {
  private readonly listeners = new Set<(signal: string) => void>();
  private readonly unsent = new Set<string>();
  private client: pg.Client | null = null;
  private sending = false;
  private closed = false;
  private reconnecting?: NodeJS.Timeout;

  /** Without a connection, as on the embedded database, it does nothing. */
  constructor(private readonly connection: pg.ClientConfig | null = null) {}

  async open(): Promise<void> {
    if (!this.connection) return;
    const client = new pg.Client(this.connection);
    client.on('error', () => void client.end());
    client.once('end', () => {
      if (this.client === client) this.client = null;
      if (!this.closed) this.reconnecting = setTimeout(() => void this.open(), RECONNECT_MS).unref();
    });
    try {
      await client.connect();
      const { rows } = await client.query<{ pid: number }>('SELECT pg_backend_pid() AS pid');
      client.on('notification', ({ processId, payload = '' }) => {
        if (processId === rows[0]?.pid) return;
        for (const signal of payload.split(' ')) this.listeners.forEach((listener) => listener(signal));
      });
      await client.query(`LISTEN ${CHANNEL}`);
      if (this.closed) await client.end();
      else this.client = client;
    } catch {
      await client.end();
    }
  }

  /** Sends a signal, which has no space in it, to the other processes. */
  send(signal: string): void {
    if (!this.client) return;
    this.unsent.add(signal);
    if (!this.sending) void this.flush();
  }

  on(listener: (signal: string) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  async close(): Promise<void> {
    this.closed = true;
    clearTimeout(this.reconnecting);
    await this.client?.end();
  }

  private async flush(): Promise<void> {
    this.sending = true;
    while (this.unsent.size > 0) {
      const signals = [...this.unsent].join(' ');
      this.unsent.clear();
      await this.client?.query('SELECT pg_notify($1, $2)', [CHANNEL, signals]).catch(() => {});
      await sleep(BATCH_MS);
    }
    this.sending = false;
  }
}
