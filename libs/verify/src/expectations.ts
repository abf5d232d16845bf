import { ok, type Result } from '@scorebook/games-core';
import { fingerprintOf, readFingerprint, VerifierKey } from '@scorebook/ledger';
import { Damage } from './fault';
import { parseFields } from './files/lines';
import { openSigned, type Signed, type SignedLog } from './files/signed-log';
import { refuse } from './refusals';

export interface KeptReceipt {
  readonly size: number;
  readonly fingerprint: string;
  /** Null for a fingerprint from paper. */
  readonly signed: Signed | null;
  /** The receipt was issued together with the file. It must match the file, but proves nothing about the log's past. */
  readonly justIssued?: boolean;
}

/** What the reader knows from somewhere other than the file. */
export interface Expectations {
  readonly receipt?: KeptReceipt;
  readonly key?: VerifierKey;
}

/** Takes the text of a receipt's file, or a fingerprint. */
export function readReceipt(text: string): Result<KeptReceipt> {
  const typed = readFingerprint(text);
  if (typed) return ok({ ...typed, signed: null });
  const fields = parseFields(text.trim());
  if (fields?.scorebook !== 'receipt') return refuse('bad-receipt');
  const signed = openSigned(fields);
  if (!signed || fields.size !== signed.head.size || fields.fingerprint !== fingerprintOf(signed.head))
    return refuse('altered-receipt');
  return ok({ size: signed.head.size, fingerprint: fingerprintOf(signed.head), signed });
}

/** Takes a key, or the text of a receipt's file. */
export function readKey(text: string): Result<VerifierKey> {
  const key = VerifierKey.read(text.trim()) ?? openSigned(parseFields(text.trim()) ?? {})?.key;
  return key ? ok(key) : refuse('bad-key');
}

/** Fails where the file contradicts what the reader knows. */
export function requireExpected({ kind, key, head, earlierRoot }: SignedLog, expected: Expectations): void {
  if (expected.key && expected.key.text !== key.text) throw new Damage(null, 'other-club');
  if (!expected.receipt) return;
  const { size, fingerprint, signed, justIssued } = expected.receipt;
  if (signed && signed.key.text !== key.text) throw new Damage(null, 'other-signer');
  // An archive holds the whole log, so it cannot be shorter than a receipt. A record can, since it ends with its match.
  if (size > head.size && (kind !== 'record' || justIssued))
    throw new Damage(null, 'log-shorter', { kept: size, found: head.size });
  if (earlierRoot === null) return;
  const found = fingerprintOf({ size, root: earlierRoot });
  if (found !== fingerprint || (signed && signed.head.root !== earlierRoot))
    throw new Damage(null, 'log-rewritten', { size, found, kept: fingerprint });
}

/**
 * Fails if the file cannot be compared with the receipt. Otherwise a forger could evade a receipt by moving a match
 * within the log.
 */
export function requireComparable({ earlierRoot }: SignedLog, { receipt }: Expectations): void {
  if (receipt && earlierRoot === null) throw new Damage(null, 'receipt-unrelated', { size: receipt.size });
}
