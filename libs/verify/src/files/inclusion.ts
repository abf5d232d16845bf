import {
  auditPath,
  completeSubtrees,
  joinSubtrees,
  leafHash,
  nodeHash,
  spanName,
  type TreeHead,
} from '@scorebook/ledger';
import type { Fields } from './lines';

const HASH = /^[0-9a-f]{64}$/;

/** The part of a signed Merkle tree that a record's proofs have established so far. */
export class ProvenTree {
  private readonly proven: Map<string, string>;

  constructor(
    private readonly head: TreeHead,
    private readonly proofs: Fields,
  ) {
    this.proven = new Map([[spanName({ start: 0, end: head.size }), head.root]]);
  }

  /** Climbs from an event only until it meets a node that is proven already. */
  includes(position: number, eventHash: string): boolean {
    if (position > this.head.size) return false;
    const passed = new Map<string, string>();
    let [span, hash] = [{ start: position - 1, end: position }, leafHash(eventHash)];
    for (const sibling of auditPath(position - 1, this.head.size)) {
      if (this.proven.has(spanName(span))) break;
      const beside = this.proofs[spanName(sibling)];
      if (typeof beside !== 'string' || !HASH.test(beside)) return false;
      passed.set(spanName(span), hash).set(spanName(sibling), beside);
      hash = sibling.start < span.start ? nodeHash(beside, hash) : nodeHash(hash, beside);
      span = { start: Math.min(span.start, sibling.start), end: Math.max(span.end, sibling.end) };
    }
    if (this.proven.get(spanName(span)) !== hash) return false;
    for (const [name, each] of passed) this.proven.set(name, each);
    return true;
  }

  hasStrayProof(): boolean {
    return Object.entries(this.proofs).some(([name, hash]) => this.proven.get(name) !== hash);
  }

  /** Known at the position of each proven event, and at the tree's own size. */
  rootAt(size: number): string | null {
    if (size === this.head.size) return this.head.root;
    const subtrees = completeSubtrees({ start: 0, end: size }).map((span) => this.proven.get(spanName(span)));
    return subtrees.every((hash) => hash !== undefined) ? joinSubtrees(subtrees) : null;
  }
}
