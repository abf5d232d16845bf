import type { AnswerOf, MinimalAnswerOf } from '@scorebook/contracts';
import type { Address, Call, FileRoute, JsonRoute, OptionalIfEmpty, ReadRoute, RouteWith, WriteRoute } from './calls';
import { request, requestWithRetries, urlOf, type WriteOptions } from './transport';

const PING_TIMEOUT_MS = 5000;

export function read<Name extends JsonRoute>(
  route: Name,
  ...[address]: OptionalIfEmpty<Address<NoInfer<Name>>>
): Promise<AnswerOf<Name>> {
  return request(route, address ?? {});
}

export function readFile<Name extends FileRoute>(route: Name, address: Address<NoInfer<Name>>): Promise<Blob> {
  return request(route, address, { parseAs: 'blob' });
}

export function write<Name extends WriteRoute>(
  route: Name,
  ...[call]: OptionalIfEmpty<Call<NoInfer<Name>> & WriteOptions>
): Promise<AnswerOf<Name>> {
  return requestWithRetries(route, call ?? {});
}

/** A write that asks for the route's `minimal` answer, which spares the server the full one. */
export function writeMinimal<Name extends WriteRoute & RouteWith<{ minimal: unknown }>>(
  route: Name,
  call: Call<NoInfer<Name>> & WriteOptions,
): Promise<MinimalAnswerOf<Name>> {
  return requestWithRetries(route, call, { headers: { Prefer: 'return=minimal' } });
}

/** A write whose answer arrives as JSON Lines while the server works. */
export function writeStreaming<Name extends WriteRoute & RouteWith<{ sends: 'stream' }>>(
  route: Name,
  call: Call<NoInfer<Name>>,
): Promise<ReadableStream<Uint8Array> | null> {
  return requestWithRetries(route, call, { headers: { Accept: 'application/x-ndjson' }, parseAs: 'stream' });
}

/** A sign of life. It records nothing and the next one follows soon, so it has no idempotency key and no retry. */
export function ping<Name extends WriteRoute>(route: Name, call: Call<NoInfer<Name>>): Promise<void> {
  return request(route, call, { timeoutMs: PING_TIMEOUT_MS });
}

/** For what the browser fetches by itself: a download link or an event stream. */
export function apiUrl<Name extends ReadRoute>(
  route: Name,
  ...[address]: OptionalIfEmpty<Address<NoInfer<Name>>>
): string {
  return urlOf(route, address ?? {});
}
