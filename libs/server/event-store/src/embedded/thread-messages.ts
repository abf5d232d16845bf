import type { MessagePort } from 'node:worker_threads';

export interface ThreadData {
  /** PostgreSQL's data directory. A database is made in it if it has none. */
  readonly directory: string;
  /** False for a draft or a copy, whose commits need not wait for the disk. */
  readonly durable: boolean;
  readonly port: MessagePort;
  /** The number of replies so far, for `Atomics.wait`. */
  readonly replies: Int32Array;
}

/** Whole messages of PostgreSQL's protocol, to or from one connection. */
export interface Packet {
  readonly connection: number;
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export interface Query extends Packet {
  readonly urgent: boolean;
}

export type Request = Query | 'close';
export type Reply = Packet | 'ready' | { readonly fault: string };

/** Every answer ends with the session's transaction status, which is `I` for idle. */
export function leavesTransactionOpen(answer: Uint8Array): boolean {
  return answer.at(-1) !== 'I'.charCodeAt(0);
}

/** Unlike `Buffer.concat` it shares its memory with nothing, so it can be handed to another thread. */
export function joinBytes(chunks: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(chunks.reduce((sum, { length }) => sum + length, 0));
  let offset = 0;
  for (const chunk of chunks) {
    joined.set(chunk, offset);
    offset += chunk.length;
  }
  return joined;
}
