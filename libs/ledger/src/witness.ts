import { openCheckpoint } from './checkpoint';
import { fingerprintOf } from './fingerprint';
import { cutsOf, spansOfGrowth, subtreesFrom, type GrowthProof, type RestoreEvent } from './growth';
import { hashText } from './hash';
import { completeSubtrees, joinSubtrees, leafHash, spanName } from './merkle';
import type { Receipt } from './record-format';
import { VerifierKey } from './signed-note';

/** What a witness keeps of a log. */
export interface Sighting {
  readonly receipt: Receipt;
  /** The hashes of the log's complete subtrees, the oldest first. */
  readonly subtrees: readonly string[];
  /** The hashes of the restores in it, none of which excuses a later change. */
  readonly restores: readonly string[];
}

export type Change =
  | { readonly kind: 'grown' | 'rewritten' }
  | { readonly kind: 'restored'; readonly takenAt: string; readonly lost: number };

/** `unproven` is an answer that its own checkpoint does not bear out. */
export type Observation = { readonly kind: 'unproven' } | (Change & { readonly sighting: Sighting });

function isSound(proof: GrowthProof, cuts: readonly number[]): boolean {
  const { receipt, hashes, restores } = proof;
  const key = VerifierKey.read(receipt.key);
  const head = key && openCheckpoint(key, receipt.checkpoint);
  if (head?.size !== receipt.size || fingerprintOf(head) !== receipt.fingerprint) return false;
  return (
    restores.every(({ position }) => Number.isInteger(position) && position >= 1 && position <= head.size) &&
    spansOfGrowth(head.size, cuts).every((span) => /^[0-9a-f]{64}$/.test(hashes[spanName(span)] ?? '')) &&
    joinSubtrees(subtreesFrom(proof, cuts, { start: 0, end: head.size })) === head.root &&
    restores.every(
      ({ position, event }) => hashes[spanName({ start: position - 1, end: position })] === leafHash(hashText(event)),
    )
  );
}

function takenAtOf(event: string): string | null {
  try {
    const { type, data } = JSON.parse(event) as { type: string; data: RestoreEvent['data'] };
    return type === 'club.restored' && !Number.isNaN(Date.parse(data.takenAt)) ? data.takenAt : null;
  } catch {
    return null;
  }
}

function changeSince(kept: Sighting, proof: GrowthProof, cuts: readonly number[]): Change {
  const { size } = kept.receipt;
  /** Compares the kept subtrees that end by then. Of any other, the witness has no hash to compare. */
  function agreesUpTo(end: number): boolean {
    const found = subtreesFrom(proof, cuts, { start: 0, end });
    return completeSubtrees({ start: 0, end: size }).every(
      (span, index) => span.end > end || found[index] === kept.subtrees[index],
    );
  }
  if (size <= proof.receipt.size && agreesUpTo(size)) return { kind: 'grown' };
  const [restore] = proof.restores
    .filter(({ position, event }) => position <= size && !kept.restores.includes(hashText(event)))
    .sort((first, second) => first.position - second.position);
  const takenAt = restore && takenAtOf(restore.event);
  return takenAt && agreesUpTo(restore.position - 1)
    ? { kind: 'restored', takenAt, lost: size - restore.position + 1 }
    : { kind: 'rewritten' };
}

/** Holds a proof against what was kept under the same key. The proof must be the one for the kept size. */
export function observe(kept: Sighting | undefined, proof: GrowthProof): Observation {
  const cuts = cutsOf(kept?.receipt.size ?? 0, proof.restores);
  if (!isSound(proof, cuts)) return { kind: 'unproven' };
  const sighting = {
    receipt: proof.receipt,
    subtrees: subtreesFrom(proof, cuts, { start: 0, end: proof.receipt.size }),
    restores: proof.restores.map(({ event }) => hashText(event)),
  };
  return { ...(kept ? changeSince(kept, proof, cuts) : { kind: 'grown' }), sighting };
}
