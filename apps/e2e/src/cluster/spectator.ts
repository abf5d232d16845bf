import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';

const RECONNECT_MS = 500;

let spectators = 0;

/** Follows a stream, or the whole log, as a browser would: after any break it resumes from its cursor, on the next node. */
export class Spectator {
  /** Positions, in the order of their arrival. */
  readonly seen: number[] = [];

  constructor(
    readonly stream: string | null,
    private cursor: string,
  ) {}

  async watch(urls: readonly string[], signal: AbortSignal) {
    for (let turn = spectators++; !signal.aborted; turn++) {
      await this.listen(urls[turn % urls.length]!, signal).catch(() => {});
      await sleep(RECONNECT_MS);
    }
  }

  private async listen(url: string, signal: AbortSignal) {
    const request = get(`${url}/api/live?streams=${this.stream ?? ''}`, {
      headers: { 'last-event-id': this.cursor },
      agent: false,
      signal,
    }).on('error', () => {});
    const [response] = (await once(request, 'response')) as [IncomingMessage];
    let fields: Record<string, string> = {};
    const lines = createInterface(response).on('error', () => {});
    lines.on('line', (line) => {
      const [name = '', value = ''] = line.split(/: (.*)/, 2);
      if (line !== '') return void (fields[name] = value);
      if (fields.data && !fields.event) this.seen.push(JSON.parse(fields.data).position);
      this.cursor = fields.id ?? this.cursor;
      fields = {};
    });
    await new Promise((closed) => response.once('close', closed));
  }
}
