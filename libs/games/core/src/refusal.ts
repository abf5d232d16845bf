import type { Message, MessageParams } from '@scorebook/messages';

export type Params = Readonly<Record<string, string | number>>;

/** Why something was refused, in the terms that decide an HTTP status. */
export type RefusalKind =
  | 'malformed'
  | 'unauthenticated'
  | 'forbidden'
  | 'missing'
  | 'conflict'
  | 'too-large'
  | 'rule'
  | 'throttled'
  | 'fault'
  | 'unavailable';

/** Its code is stable, since programs rely on it. */
export interface Refusal extends Message {
  readonly kind: RefusalKind;
}

export interface Refused {
  readonly ok: false;
  readonly refusal: Refusal;
}

export type Result<Value> = { readonly ok: true; readonly value: Value } | Refused;

export function ok<Value>(value: Value): Result<Value> {
  return { ok: true, value };
}

/** Makes the refusals of one catalogue. `English` is the type of the library's `en.json`, which gives the codes. */
export function refuser<English, Name extends keyof English & string>(
  catalogue: Name,
  kinds: Readonly<Record<keyof English[Name], RefusalKind>>,
): (code: keyof English[Name] & string, params?: MessageParams) => Refused {
  return (code, params = {}) => ({ ok: false, refusal: { kind: kinds[code], catalogue, code, params } });
}
