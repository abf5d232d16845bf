import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';

const CHANNEL = 'scorebook';
/** NOTIFY takes a lock of the whole server, so what is said within this time goes out together. */
const GATHER_MS = 10;
const RECONNECT_MS = 1000;

/** Hints between the processes on one server. Any of them may be lost, so whoever listens also polls. */
export class Signals {
  private readonly listeners = new Set<(word: string) => void>();
  private readonly unsent = new Set<string>();
  private client: pg.Client | null = null;
  private sending = false;
  private closed = false;
  private reconnecting?: NodeJS.Timeout;

  /** Without a connection, as on the embedded database, there is nobody to tell. */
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
        for (const word of payload.split(' ')) this.listeners.forEach((listener) => listener(word));
      });
      await client.query(`LISTEN ${CHANNEL}`);
      if (this.closed) await client.end();
      else this.client = client;
    } catch {
      await client.end();
    }
  }

  /** Tells the other processes a word, which has no space in it. */
  send(word: string): void {
    if (!this.client) return;
    this.unsent.add(word);
    if (!this.sending) void this.flush();
  }

  on(listener: (word: string) => void): () => void {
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
      const words = [...this.unsent].join(' ');
      this.unsent.clear();
      await this.client?.query('SELECT pg_notify($1, $2)', [CHANNEL, words]).catch(() => {});
      await sleep(GATHER_MS);
    }
    this.sending = false;
  }
}
