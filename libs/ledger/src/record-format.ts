import type { TreeHead } from './checkpoint';
import { hashText } from './hash';
import type { SigningKey } from './signed-note';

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

/** What a player keeps, in order to check later that a record or an archive comes from the same, unchanged log. */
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

/** An event that a public file gives by its hash alone. It keeps its place in its stream's chain and in the tree. */
export interface Withheld {
  readonly position: number;
  readonly hash: string;
  readonly stream: string;
}

/** The club signs this, so that nobody else can take an event out of a file. */
export function withheldNote({ position, hash, stream }: Withheld): string[] {
  return [`unpublished draft of ${stream}`, `at ${position} ${hash}`];
}

export function withheldLine(key: SigningKey, event: Withheld): string {
  const { position, hash, stream } = event;
  return `${JSON.stringify({ position, hash, stream, withheld: key.sign(withheldNote(event)) })}\n`;
}
