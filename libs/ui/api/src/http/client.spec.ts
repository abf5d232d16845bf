import { apiUrl, ping, write } from './client';
import { Refused, Unreachable } from './errors';
import { setCsrfToken, setRequestLanguage } from './transport';

const fetched = jest.fn<Promise<Response>, [Request]>();
const sent = () => fetched.mock.calls.map(([request]) => request);
const keysSent = () => sent().map(({ headers }) => headers.get('Idempotency-Key'));
const addAnna = () => write('POST /members', { body: { name: 'Anna' } });

async function settle(promise: Promise<unknown>) {
  const settled = promise.catch((error) => error);
  await jest.advanceTimersByTimeAsync(5000);
  return settled;
}

beforeEach(() => {
  jest.useFakeTimers();
  Object.assign(globalThis, { fetch: fetched, location: { origin: 'http://club.test' } });
  fetched.mockReset().mockRejectedValue(new TypeError('Failed to fetch'));
  setCsrfToken('token');
});

test('a write whose answer is lost is repeated under the same key, and the next gets its own', async () => {
  fetched
    .mockRejectedValueOnce(new TypeError('Failed to fetch'))
    .mockImplementation(async () => Response.json({ id: 'a' }));
  expect(await settle(addAnna())).toEqual({ id: 'a' });
  await settle(addAnna());

  const [lost, repeated, next] = keysSent();
  expect(repeated).toBe(lost);
  expect(next).not.toBe(lost);
  expect(await sent()[1]!.json()).toEqual({ name: 'Anna' });
});

test('a write that a proxy could not deliver is repeated under the same key', async () => {
  fetched
    .mockResolvedValueOnce(new Response('Bad Gateway', { status: 502 }))
    .mockResolvedValue(Response.json({ id: 'a' }));
  expect(await settle(addAnna())).toEqual({ id: 'a' });
  expect(new Set(keysSent()).size).toBe(1);
});

test('a refusal is not repeated', async () => {
  fetched.mockResolvedValue(Response.json({ code: 'match-over', detail: 'This match is over.' }, { status: 409 }));
  const error = await settle(write('POST /matches/{id}/rematch', { path: { id: 'a' } }));
  expect(error).toBeInstanceOf(Refused);
  expect(error).toMatchObject({ status: 409, message: 'This match is over.' });
  expect(fetched).toHaveBeenCalledTimes(1);
});

test.each(['<h1>Too large</h1>', 'null', ''])(
  "a proxy's answer of %p is a refusal with no problem details",
  async (page) => {
    fetched.mockResolvedValue(new Response(page, { status: 413 }));
    expect(await settle(addAnna())).toMatchObject({ status: 413, problem: {}, message: 'HTTP 413' });
  },
);

test('a write gives up on a server that stays away', async () => {
  expect(await settle(write('DELETE /session'))).toBeInstanceOf(Unreachable);
  expect(fetched).toHaveBeenCalledTimes(3);
});

test("a write carries its caller's key, the CSRF token and the page's language", async () => {
  setRequestLanguage('hu');
  fetched.mockResolvedValue(new Response(null, { status: 204 }));
  await write('DELETE /session', { idempotencyKey: 'kept' });
  expect(Object.fromEntries(sent()[0]!.headers)).toEqual({
    'accept-language': 'hu',
    'idempotency-key': 'kept',
    'x-csrf-token': 'token',
  });
});

test('a ping has no idempotency key and is not repeated', async () => {
  expect(await settle(ping('POST /matches/{id}/presence', { path: { id: 'a' } }))).toBeInstanceOf(Unreachable);
  expect(keysSent()).toEqual([null]);
});

test('an upload is sent as its bytes', async () => {
  fetched.mockResolvedValue(Response.json({}));
  await write('POST /members/import', { query: { filename: 'tagok & más.csv' }, body: new Blob(['Név']) });
  const request = sent()[0]!;
  expect(new URL(request.url).searchParams.get('filename')).toBe('tagok & más.csv');
  expect(request.headers.get('Content-Type')).toBe('application/octet-stream');
  expect(await request.text()).toBe('Név');
});

test("a URL escapes a path's parameters, and leaves out a query's unset ones", () => {
  expect(
    apiUrl('GET /tournaments/{id}/download', { path: { id: '../a?b' }, query: { format: 'csv', at: undefined } }),
  ).toBe('/api/tournaments/..%2Fa%3Fb/download?format=csv');
});
