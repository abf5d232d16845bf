import { createHmac, randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { ADMIN_TOKEN } from '../club-process';

const ANSWER_MS = 8000;
const RETRY_MS = 400;
/** Every so many writes go to both nodes at once, as when a client gives up on a slow one. */
const DOUBLED = 7;

export const ACTOR = 'admin-token';

interface Answer<Body> {
  status: number;
  body: Body;
}

/** The `command` that the events of a request carry. */
const commandOf = (key: string) =>
  createHmac('sha256', `${ACTOR}\n${key}`).update('command\n').digest('hex').slice(0, 32);

/** A client that tries each node in turn, with the same idempotency key, and remembers what it was told. */
export class Caller {
  readonly acknowledged = new Set<string>();
  readonly refused = new Set<string>();
  /** Answers that no fault excuses. */
  readonly wrong: string[] = [];
  retries = 0;
  private turn = 0;
  private writes = 0;

  constructor(
    private readonly urls: readonly string[],
    private readonly signal: AbortSignal,
  ) {}

  async get<Body>(path: string) {
    return this.bodyOf(path, await this.insist<Body>('GET', path));
  }

  /** Throws on a refusal. */
  async post<Body>(path: string, body?: unknown) {
    return this.bodyOf(path, await this.write<Body>(path, body));
  }

  async write<Body>(path: string, body?: unknown) {
    const key = randomUUID();
    const copies = ++this.writes % DOUBLED === 0 ? 2 : 1;
    const answers = await Promise.all(Array.from({ length: copies }, () => this.insist<Body>('POST', path, body, key)));
    for (const { status } of answers) (status < 300 ? this.acknowledged : this.refused).add(commandOf(key));
    return answers[0]!;
  }

  private bodyOf<Body>(path: string, { status, body }: Answer<Body>) {
    if (status >= 300) throw new Error(`${path}: ${status} ${JSON.stringify(body)}`);
    return body;
  }

  private async insist<Body>(method: string, path: string, body?: unknown, key?: string): Promise<Answer<Body>> {
    for (let turn = this.turn++; ; turn++) {
      const answer = await fetch(`${this.urls[turn % this.urls.length]}/api/${path}`, {
        method,
        headers: {
          authorization: `Bearer ${ADMIN_TOKEN}`,
          'content-type': 'application/json',
          ...(key && { 'idempotency-key': key }),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(ANSWER_MS),
      })
        .then(async (response) => ({ status: response.status, body: (await response.json()) as Body }))
        .catch(() => null);
      if (answer && answer.status < 500) return answer;
      if (answer && answer.status !== 503) this.wrong.push(`${method} ${path}: ${JSON.stringify(answer.body)}`);
      this.retries++;
      await sleep(RETRY_MS);
      this.signal.throwIfAborted();
    }
  }
}
