import { Refused, Unreachable, write } from './http';

jest.useFakeTimers();
const fetched = jest.spyOn(globalThis, 'fetch');
const keysSent = () => fetched.mock.calls.map(([, init]) => new Headers(init!.headers).get('Idempotency-Key'));

async function settle(promise: Promise<unknown>) {
  const settled = promise.catch((error) => error);
  await jest.advanceTimersByTimeAsync(5000);
  return settled;
}

beforeEach(() => fetched.mockReset().mockRejectedValue(new TypeError('Failed to fetch')));

test('a write whose answer is lost is repeated under the same key, and the next gets its own', async () => {
  fetched
    .mockRejectedValueOnce(new TypeError('Failed to fetch'))
    .mockImplementation(async () => Response.json({ id: 'a' }));
  expect(await settle(write('POST', 'members', { name: 'Anna' }))).toEqual({ id: 'a' });
  await settle(write('POST', 'members', { name: 'Anna' }));

  const [lost, repeated, next] = keysSent();
  expect(repeated).toBe(lost);
  expect(next).not.toBe(lost);
});

test('so is one that a proxy could not deliver', async () => {
  fetched
    .mockResolvedValueOnce(new Response('Bad Gateway', { status: 502 }))
    .mockResolvedValue(Response.json({ id: 'a' }));
  expect(await settle(write('POST', 'members', { name: 'Anna' }))).toEqual({ id: 'a' });
  expect(new Set(keysSent()).size).toBe(1);
});

test('a refusal is not repeated', async () => {
  fetched.mockResolvedValue(Response.json({ code: 'match-over', detail: 'This match is over.' }, { status: 409 }));
  const error = await settle(write('POST', 'matches/a/actions', {}));
  expect(error).toBeInstanceOf(Refused);
  expect(error).toMatchObject({ status: 409, message: 'This match is over.' });
  expect(fetched).toHaveBeenCalledTimes(1);
});

test('it gives up on a server that stays away', async () => {
  expect(await settle(write('DELETE', 'session'))).toBeInstanceOf(Unreachable);
});
