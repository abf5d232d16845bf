import type { TreeHead } from './checkpoint';
import { hashText } from './hash';

export const RECORD_FORMAT = 1;
export const ARCHIVE_FORMAT = 1;

/** A record is JSON Lines: this header, the events in the log's order, and the proofs. */
export interface RecordHeader {
  readonly scorebook: 'record';
  readonly format: number;
  /** `match:ID` or `tournament:ID`. */
  readonly subject: string;
  readonly events: number;
  /** Names by id, and the tournament's by its stream. Nothing vouches for them. */
  readonly unverifiedLabels: Readonly<Record<string, string>>;
}

export interface RecordProofs {
  /** The hashes on the events' audit paths, each once, by `spanName`. */
  readonly proofs: Readonly<Record<string, string>>;
  readonly checkpoint: string;
  /** A signed note of `contentsLines`. */
  readonly contents: string;
  readonly key: string;
}

/** What a player keeps, to hold a later record or archive against. */
export interface Receipt {
  readonly scorebook: 'receipt';
  readonly format: number;
  readonly size: number;
  readonly fingerprint: string;
  readonly checkpoint: string;
  readonly key: string;
}

/**
 * Inclusion proofs cannot show that nothing was left off the end of a stream, so the club also signs which events
 * the subject had at the checkpoint.
 */
export function contentsLines(subject: string, { size, root }: TreeHead, eventHashes: readonly string[]): string[] {
  return [
    `record of ${subject}`,
    `in ${size} ${root}`,
    `events ${eventHashes.length} ${hashText(eventHashes.join(''))}`,
  ];
}

/** How an event stands in a record and in an archive. `text` is its canonical JSON. */
export function eventLine(position: number, hash: string, text: string): string {
  return `{"position":${position},"hash":"${hash}","event":${text}}\n`;
}
