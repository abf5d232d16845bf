import { openCheckpoint, VerifierKey, type TreeHead } from '@scorebook/ledger';
import { Damage } from '../fault';
import type { Fields, Line } from './lines';

export interface Signed {
  readonly key: VerifierKey;
  readonly head: TreeHead;
}

export interface SeedRow {
  readonly line: number;
  readonly seeds: readonly string[];
  /** Whether a restore would replace the last of the seeds with a new one. */
  readonly renewed: boolean;
}

/** What a file has shown about the log that it comes from. */
export interface SignedLog extends Signed {
  readonly kind: 'record' | 'backup' | 'export';
  /** Of a record: `match:ID` or `tournament:ID`. */
  readonly subject: string | null;
  readonly events: number;
  /** How many of them are drafts that the file gives by their hash alone. */
  readonly withheld: number;
  /** Of a backup: its rows of dice seeds, by match. */
  readonly seeds?: ReadonlyMap<string, SeedRow>;
  /** Names by id, and a tournament's by its stream. Nothing vouches for them. */
  readonly unverifiedLabels: ReadonlyMap<string, string>;
  /** Of a backup: the wording of prizes, and who competes for them, by key. Nothing vouches for these either. */
  readonly prizeTexts?: ReadonlyMap<string, unknown>;
  /** The root at the size that a receipt names, where the file gives it. */
  readonly earlierRoot: string | null;
}

/** Takes the lines after a file's header. Each method throws `Damage`. */
export interface FileChecker {
  take(line: Line): void;
  /** Null when the file has stopped short. */
  end(): SignedLog | null;
}

export function openSigned({ key: text, checkpoint }: Fields): Signed | null {
  const key = typeof text === 'string' ? VerifierKey.read(text) : null;
  const head = key && typeof checkpoint === 'string' ? openCheckpoint(key, checkpoint) : null;
  return key && head && { key, head };
}

export function requireSigned(fields: Fields, line: number): Signed {
  const signed = openSigned(fields);
  if (!signed) throw new Damage({ line }, 'bad-signature');
  return signed;
}
