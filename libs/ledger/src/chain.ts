import { canonicalJson } from './canonical';
import { hashText } from './hash';

/** An event exactly as it is hashed. Its global position is not part of it. */
export interface EventBody {
  readonly stream: string;
  /** From 1 within the stream. */
  readonly version: number;
  readonly type: string;
  readonly schema: number;
  readonly command: string;
  /** A member's id, `admin-token` or `system`. */
  readonly actor: string;
  readonly onBehalfOf?: string;
  /** Server time, ISO 8601 in UTC. */
  readonly at: string;
  /** The date on the server's own calendar, where it is not that of `at`. */
  readonly day?: string;
  readonly data: unknown;
  /** The hash of the stream's previous event. */
  readonly previous: string | null;
}

export interface SealedEvent {
  readonly body: EventBody;
  readonly text: string;
  readonly hash: string;
}

export interface StreamHead {
  readonly version: number;
  readonly hash: string | null;
}

export const EMPTY_STREAM: StreamHead = { version: 0, hash: null };

/** A platform may bring a faster SHA-256 of its own. */
export function sealEvent(body: EventBody, sha256: (text: string) => string = hashText): SealedEvent {
  const text = canonicalJson(body);
  return { body, text, hash: sha256(text) };
}

/** Follows the chains of all streams through a log that is read in order. */
export class ChainChecker {
  private readonly heads = new Map<string, StreamHead>();

  /** What is wrong with this event, or null when it continues its stream. */
  check({ body, hash }: SealedEvent, claimedHash: string): string | null {
    const head = this.heads.get(body.stream) ?? EMPTY_STREAM;
    if (hash !== claimedHash) return 'its content does not match its hash';
    if (body.version !== head.version + 1) return `it is version ${body.version} where ${head.version + 1} is due`;
    if (body.previous !== head.hash) return 'it does not follow from the event before it';
    this.heads.set(body.stream, { version: body.version, hash });
    return null;
  }

  /** Accepts an event that is known by its hash alone. The next event of its stream must still chain to that hash. */
  pass(stream: string, hash: string): void {
    this.heads.set(stream, { version: (this.heads.get(stream)?.version ?? 0) + 1, hash });
  }
}
