import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import type { Client } from '../server/rig/client';

/** What a page has asked for, and the bytes that it has been sent. */
export interface Traffic {
  readonly requests: string[];
  bytes: number;
}

/** Pages that are sent the same tagged answer share one parsed copy, since real phones would not use this machine. */
const parsed = new Map<string, { etag: string; answer: unknown }>();

/** One page's requests, with a browser's cache and compression. */
export class Wire {
  readonly traffic: Traffic = { requests: [], bytes: 0 };
  private readonly cache = new Map<string, { etag: string; answer: unknown }>();

  constructor(readonly client: Client) {}

  async get<Answer>(path: string): Promise<Answer> {
    const cached = this.cache.get(path);
    const headers = { 'accept-encoding': 'gzip, deflate', ...(cached && { 'if-none-match': cached.etag }) };
    this.traffic.requests.push(path);
    const response = await this.client.open('GET', path, undefined, headers);
    const body = await buffer(response);
    this.traffic.bytes += response.rawHeaders.join(': ').length + body.length;
    if (response.statusCode === 304 && cached) return cached.answer as Answer;
    if (response.statusCode !== 200) throw new Error(`${response.statusCode} for ${path}`);

    const { etag, 'content-encoding': zipped } = response.headers;
    const known = parsed.get(path);
    const answer: unknown =
      known && known.etag === etag ? known.answer : JSON.parse(String(zipped ? gunzipSync(body) : body));
    if (etag) for (const cache of [parsed, this.cache]) cache.set(path, { etag, answer });
    return answer as Answer;
  }
}
