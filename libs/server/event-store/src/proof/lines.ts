import { eventLine, withheldLine, type EventBody, type SigningKey } from '@scorebook/ledger';
import type { EventRow } from '../log/events';

/** An event's line in a public file. Those at the `withheld` positions give only their hash. */
export function publicLine({ position, hash, body }: EventRow, withheld: ReadonlySet<number>, key: SigningKey): string {
  if (!withheld.has(position)) return eventLine(position, hash, body);
  return withheldLine(key, { position, hash, stream: (JSON.parse(body) as EventBody).stream });
}

/** Newer versions of Node also end a line at these two, which JSON allows unescaped. */
export function onOneLine(json: string): string {
  return json.replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}
