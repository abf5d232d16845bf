import type { Problem } from '@scorebook/contracts';
import { randomHex } from './random-hex';

const ANSWER_TIMEOUT_MS = 20_000;
const LONG_TIMEOUT_MS = 600_000;
const PING_TIMEOUT_MS = 5000;
const RETRY_DELAYS_MS = [400, 1500];

/** The server answered, and said no. `problem` is empty when something in between, such as a proxy, answered. */
export class Refused extends Error {
  constructor(
    readonly status: number,
    readonly problem: Partial<Problem>,
  ) {
    super(problem.detail ?? `HTTP ${status}`);
  }
}

/** No answer arrived, so a write may or may not have happened. */
export class Unreachable extends Error {}

export function isRefusal(error: unknown, code: string): error is Refused {
  return error instanceof Refused && error.problem.code === code;
}

let csrfToken: string | null = null;

export function setCsrfToken(token: string | null): void {
  csrfToken = token;
}

let language = 'en';

/** The language in which the server should word its refusals and findings. */
export function setRequestLanguage(shown: string): void {
  language = shown;
}

export function apiUrl(path: string): string {
  return `/api/${path}`;
}

export function unreachable(cause: unknown): never {
  throw new Unreachable('No answer from the server', { cause });
}

async function request(path: string, init: RequestInit, timeoutMs = ANSWER_TIMEOUT_MS): Promise<Response> {
  // A file may take as long as it needs; anything else that hangs is on a dead connection.
  const signal = init.body instanceof Blob ? null : AbortSignal.timeout(timeoutMs);
  const headers = new Headers(init.headers);
  headers.set('Accept-Language', language);
  const response = await fetch(apiUrl(path), { ...init, headers, signal }).catch(unreachable);
  if (!response.ok) throw new Refused(response.status, await response.json().catch(() => ({})));
  return response;
}

async function bodyOf<Answer>(response: Response): Promise<Answer> {
  const text = await response.text().catch(unreachable);
  return text ? JSON.parse(text) : (undefined as Answer);
}

export async function read<Answer>(path: string): Promise<Answer> {
  return bodyOf(await request(path, {}));
}

/** A proxy sends these statuses for a dead node, and a node sends them while its database is unreachable. */
export function isPassing(error: unknown): boolean {
  return error instanceof Refused && [502, 503, 504].includes(error.status);
}

type Method = 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** Every attempt carries the same idempotency key, so a write whose answer was lost is not done twice. */
export async function send(
  method: Method,
  path: string,
  body?: object,
  accept = 'application/json',
  key = randomHex(16),
  timeoutMs = ANSWER_TIMEOUT_MS,
): Promise<Response> {
  const headers = new Headers({ Accept: accept, 'Idempotency-Key': key });
  if (csrfToken) headers.set('X-CSRF-Token', csrfToken);
  if (body) headers.set('Content-Type', body instanceof Blob ? 'application/octet-stream' : 'application/json');
  const init = { method, headers, body: body instanceof Blob ? body : JSON.stringify(body) };

  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request(path, init, timeoutMs);
    } catch (error) {
      if (!(error instanceof Unreachable || isPassing(error))) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request(path, init, timeoutMs);
}

/** `key` is for a write that may be tried again later, also by another page. */
export async function write<Answer = undefined>(
  method: Method,
  path: string,
  body?: object,
  key?: string,
): Promise<Answer> {
  return bodyOf(await send(method, path, body, undefined, key));
}

/** For a write that changes thousands of matches. */
export async function longWrite<Answer = undefined>(path: string, body?: object): Promise<Answer> {
  return bodyOf(await send('POST', path, body, undefined, undefined, LONG_TIMEOUT_MS));
}

/** A heartbeat. It records nothing and the next one follows soon, so it has no idempotency key and no retry. */
export async function ping(path: string): Promise<void> {
  await request(path, { method: 'POST', headers: { 'X-CSRF-Token': csrfToken ?? '' } }, PING_TIMEOUT_MS);
}
