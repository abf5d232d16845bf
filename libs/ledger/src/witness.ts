import { openCheckpoint } from './checkpoint';
import { fingerprintOf } from './fingerprint';
import { spansOfGrowth, subtreesFrom, type GrowthProof } from './growth';
import { completeSubtrees, joinSubtrees, spanName } from './merkle';
import type { Receipt } from './record-format';
import { openRestore, type Restore } from './restore-note';
import { VerifierKey } from './signed-note';

/** What a witness keeps of a log. */
export interface Sighting {
  readonly receipt: Receipt;
  /** The hashes of the log's complete subtrees, the oldest first. */
  readonly subtrees: readonly string[];
  /** Those declared so far, none of which excuses a later change. */
  readonly restores: readonly Restore[];
}

export type Change =
  | { readonly kind: 'grown' | 'rewritten' }
  | { readonly kind: 'restored'; readonly takenAt: string; readonly lost: number };

/** `unproven` is an answer that its own checkpoint does not bear out. */
export type Observation = { readonly kind: 'unproven' } | (Change & { readonly sighting: Sighting });

/** Gives the complete subtrees of the log as it was at the kept size, at a restore or now. */
type Subtrees = (size: number) => string[];

function isSameRestore(first: Restore, second: Restore): boolean {
  return first.size === second.size && first.restoredAt === second.restoredAt;
}

function changeSince(kept: Sighting, now: Sighting, subtreesAt: Subtrees): Change {
  const { size } = kept.receipt;
  /** Compares the kept subtrees that end by then. Of any other, the witness has no hash to compare. */
  function agreesUpTo(end: number): boolean {
    const found = subtreesAt(end);
    return completeSubtrees({ start: 0, end: size }).every(
      (span, index) => span.end > end || found[index] === kept.subtrees[index],
    );
  }
  if (size <= now.receipt.size && agreesUpTo(size)) return { kind: 'grown' };
  const [restore] = now.restores
    .filter((each) => each.size < size && !kept.restores.some((known) => isSameRestore(known, each)))
    .sort((first, second) => first.size - second.size);
  return restore && agreesUpTo(restore.size)
    ? { kind: 'restored', takenAt: restore.takenAt, lost: size - restore.size }
    : { kind: 'rewritten' };
}

/** Holds a proof against what was kept under the same key. The proof must be the one for the kept size. */
export function observe(kept: Sighting | undefined, proof: GrowthProof): Observation {
  const { receipt, hashes } = proof;
  const key = VerifierKey.read(receipt.key);
  const head = key && openCheckpoint(key, receipt.checkpoint);
  if (!key || head?.size !== receipt.size || fingerprintOf(head) !== receipt.fingerprint) return { kind: 'unproven' };
  const restores = proof.restores.flatMap((note) => openRestore(key, note) ?? []);
  const cuts = [kept?.receipt.size ?? 0, ...restores.map(({ size }) => size)];
  const subtreesAt: Subtrees = (end) => subtreesFrom(proof, cuts, { start: 0, end });
  const sound =
    restores.length === proof.restores.length &&
    spansOfGrowth(head.size, cuts).every((span) => /^[0-9a-f]{64}$/.test(hashes[spanName(span)] ?? '')) &&
    [head, ...restores].every(({ size, root }) => size <= head.size && joinSubtrees(subtreesAt(size)) === root);
  if (!sound) return { kind: 'unproven' };
  const sighting = { receipt, subtrees: subtreesAt(head.size), restores };
  return { ...(kept ? changeSince(kept, sighting, subtreesAt) : { kind: 'grown' }), sighting };
}
