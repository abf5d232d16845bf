import type { Method, Problem, RouteName } from '@scorebook/contracts';
import createClient, {
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
  type ParseAs,
} from 'openapi-fetch';
import type { WriteRoute } from './calls';
import { isTransient, Refused, unreachable } from './errors';
import { randomHex } from './random-hex';

const BASE_PATH = '/api';
const ANSWER_TIMEOUT_MS = 20_000;
const RETRY_DELAYS_MS = [400, 1500];

export interface AnyCall {
  readonly path?: object;
  readonly query?: object;
  readonly body?: unknown;
}

interface AnyOperation {
  parameters: Omit<AnyCall, 'body'>;
  requestBody?: { content: { 'application/json': unknown } };
  responses: {
    200: { content: { 'application/json': unknown } };
    default: { content: { 'application/json': Problem; 'text/plain': string } };
  };
}

/**
 * Calls are checked in `client.ts`, straight against the route table. The library's own types would turn an answer's
 * tuples into arrays, and accept a field that the route does not have.
 */
const client = createClient<Record<string, Record<Lowercase<Method>, AnyOperation>>>({
  bodySerializer: (body: unknown) => (body instanceof Blob ? body : JSON.stringify(body)),
});

let csrfToken: string | null = null;
let language = 'en';

export function setCsrfToken(token: string | null): void {
  csrfToken = token;
}

/** The server words its refusals and findings in this language. */
export function setRequestLanguage(shown: string): void {
  language = shown;
}

function partsOf(route: RouteName): [Lowercase<Method>, string] {
  const [method = '', path = ''] = route.split(' ');
  return [method.toLowerCase() as Lowercase<Method>, path];
}

export function urlOf(route: RouteName, { path, query }: AnyCall): string {
  return createFinalURL(partsOf(route)[1], {
    baseUrl: BASE_PATH,
    params: { path: { ...path }, query: { ...query } },
    querySerializer: createQuerySerializer(),
    pathSerializer: defaultPathSerializer,
  });
}

interface Transport {
  readonly headers?: Readonly<Record<string, string>>;
  readonly parseAs?: ParseAs;
  readonly keepalive?: boolean;
  readonly timeoutMs?: number;
}

export async function request<Answer>(
  route: RouteName,
  { path, query, body }: AnyCall,
  { headers, parseAs, keepalive, timeoutMs = ANSWER_TIMEOUT_MS }: Transport = {},
): Promise<Answer> {
  const [method, template] = partsOf(route);
  const uploads = body instanceof Blob;
  const { data, error, response } = await client
    .request(method, template, {
      baseUrl: location.origin + BASE_PATH,
      // The library would keep the `fetch` that it found when this module was loaded.
      fetch,
      params: { path, query },
      body,
      parseAs,
      keepalive,
      // After Back, a browser would otherwise take an answer from its cache without asking whether it still holds.
      cache: 'no-cache',
      headers: {
        'Accept-Language': language,
        ...(method !== 'get' && { 'X-CSRF-Token': csrfToken }),
        ...(uploads && { 'Content-Type': 'application/octet-stream' }),
        ...headers,
      },
      // A file may take as long as it needs; anything else that hangs is on a dead connection.
      signal: uploads || parseAs === 'blob' ? null : AbortSignal.timeout(timeoutMs),
    })
    .catch(unreachable);
  if (!response.ok) throw new Refused(response.status, typeof error === 'object' ? { ...error } : {});
  return data as Answer;
}

export interface WriteOptions {
  /** For a write that may be tried again later, also by another page. By default each write gets a new one. */
  readonly idempotencyKey?: string;
  /** The request outlives its page. */
  readonly keepalive?: boolean;
  readonly timeoutMs?: number;
}

/** Every attempt carries the same idempotency key, so a write whose answer was lost is not done twice. */
export async function requestWithRetries<Answer>(
  route: WriteRoute,
  { idempotencyKey = randomHex(16), timeoutMs, keepalive, ...call }: AnyCall & WriteOptions,
  { headers, parseAs }: Transport = {},
): Promise<Answer> {
  const transport = { headers: { ...headers, 'Idempotency-Key': idempotencyKey }, parseAs, timeoutMs, keepalive };
  for (const delay of RETRY_DELAYS_MS) {
    try {
      return await request(route, call, transport);
    } catch (error) {
      if (!isTransient(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
  return request(route, call, transport);
}
