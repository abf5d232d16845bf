import { RefusalError, refusalErrors, type Result } from '@scorebook/games-core';
import type { English } from '../messages';

export const refusal = refusalErrors<English, 'request'>('request', {
  'malformed-json': 'malformed',
  'not-json': 'malformed',
  'invalid-request': 'malformed',
  'bad-idempotency-key': 'malformed',
  'idempotency-key-reused': 'rule',
  'body-too-large': 'too-large',
  'file-too-large': 'too-large',
  'no-such-route': 'missing',
  'views-behind': 'unavailable',
  busy: 'unavailable',
  'server-error': 'fault',
  'sign-in-needed': 'unauthenticated',
});

export function accepted<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new RefusalError(result.refusal);
  return result.value;
}
