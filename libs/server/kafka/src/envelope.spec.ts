import { sealEvent } from '@scorebook/ledger';
import { messageFor, openEnvelope } from './envelope';

const { body, text, hash } = sealEvent({
  stream: 'match:m1',
  version: 1,
  type: 'match.clock-resumed',
  schema: 1,
  command: 'c1',
  actor: 'system',
  at: '2026-01-01T00:00:00.000Z',
  data: {},
  previous: null,
});
const { key, value } = messageFor('e1', { position: 7, hash, body: text });

it('keeps the published form, with the hashed text inside it', () => {
  expect(key).toBe('match:m1');
  expect(value).toBe(`{"scorebook":"event","format":1,"epoch":"e1","position":7,"hash":"${hash}","event":${text}}`);
  expect(openEnvelope(Buffer.from(value))).toMatchObject({ epoch: 'e1', position: 7, hash, event: body });
});

it.each([
  ['no value', null],
  ['text that is not JSON', 'hello'],
  ['a cut message', value.slice(0, -5)],
  ['a later format', value.replace('"format":1', '"format":2')],
  ['a position that is no number', value.replace('"position":7', '"position":"7"')],
])('passes over %s', (_, message) => {
  expect(openEnvelope(message === null ? null : Buffer.from(message))).toBeNull();
});
