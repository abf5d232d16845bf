import type { EventRow } from '@scorebook/event-store';
import type { EventBody } from '@scorebook/ledger';
import { z } from 'zod';

export const DEFAULT_TOPIC = 'scorebook.events';
const FORMAT = 1;

/** A public promise: see docs/kafka.md. */
export interface Envelope {
  readonly scorebook: 'event';
  readonly format: typeof FORMAT;
  readonly epoch: string;
  readonly position: number;
  readonly hash: string;
  readonly event: EventBody;
}

export interface Message {
  readonly key: string;
  readonly value: string;
}

const Shape = z.object({
  scorebook: z.literal('event'),
  format: z.literal(FORMAT),
  epoch: z.string(),
  position: z.int().min(1),
  hash: z.string(),
  event: z.looseObject({ stream: z.string(), version: z.int(), type: z.string(), schema: z.int() }),
});

/** The event goes in as the very text that was hashed. */
export function messageFor(epoch: string, { position, hash, body }: EventRow): Message {
  const envelope = JSON.stringify({ scorebook: 'event', format: FORMAT, epoch, position, hash });
  return { key: (JSON.parse(body) as EventBody).stream, value: `${envelope.slice(0, -1)},"event":${body}}` };
}

/** Null for anything else that is found on the topic. */
export function openEnvelope(value: Buffer | null): Envelope | null {
  try {
    const parsed: unknown = JSON.parse(String(value));
    return Shape.safeParse(parsed).success ? (parsed as Envelope) : null;
  } catch {
    return null;
  }
}
