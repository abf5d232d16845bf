import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';

/** The leaves from `start` up to, and not including, `end`. An event's leaf is its position less one. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

const EMPTY_ROOT = bytesToHex(sha256(new Uint8Array()));

/** SHA-256, from hex to hex. A platform may have a faster one. */
export type HexDigest = (hex: string) => string;

const portableDigest: HexDigest = (hex) => bytesToHex(sha256(hexToBytes(hex)));

/** RFC 6962, section 2.1. A leaf's data is the 32 bytes of its event's hash. All hashes here are in hex. */
export function leafHash(eventHash: string, digest = portableDigest): string {
  return digest(`00${eventHash}`);
}

export function nodeHash(left: string, right: string, digest = portableDigest): string {
  return digest(`01${left}${right}`);
}

/** The root over complete subtrees that stand side by side, the largest first. */
export function joinSubtrees(hashes: readonly string[]): string {
  return hashes.length === 0 ? EMPTY_ROOT : hashes.reduceRight((right, left) => nodeHash(left, right));
}

function largestPowerOfTwoUpTo(count: number): number {
  let power = 1;
  while (power * 2 <= count) power *= 2;
  return power;
}

export function completeSubtrees({ start, end }: Span): Span[] {
  if (start >= end) return [];
  const middle = start + largestPowerOfTwoUpTo(end - start);
  return [{ start, end: middle }, ...completeSubtrees({ start: middle, end })];
}

/** The subtrees whose hashes prove a leaf's inclusion, the nearest first. */
export function auditPath(leaf: number, size: number): Span[] {
  const path: Span[] = [];
  for (let [start, end] = [0, size]; end - start > 1;) {
    const middle = start + largestPowerOfTwoUpTo(end - start - 1);
    path.unshift(leaf < middle ? { start: middle, end } : { start, end: middle });
    if (leaf < middle) end = middle;
    else start = middle;
  }
  return path;
}

export function spanName({ start, end }: Span): string {
  return `${start}-${end}`;
}

/** Gives the root of a log that is read in order, in memory that grows with the logarithm of its size. */
export class MerkleFrontier {
  size = 0;
  private readonly subtrees: string[] = [];

  constructor(private readonly digest = portableDigest) {}

  append(eventHash: string): void {
    let hash = leafHash(eventHash, this.digest);
    for (let carried = this.size++; carried % 2 === 1; carried = (carried - 1) / 2)
      hash = nodeHash(this.subtrees.pop() ?? '', hash, this.digest);
    this.subtrees.push(hash);
  }

  root(): string {
    return joinSubtrees(this.subtrees);
  }
}

export function rootOf(eventHashes: readonly string[], digest = portableDigest): string {
  const frontier = new MerkleFrontier(digest);
  for (const hash of eventHashes) frontier.append(hash);
  return frontier.root();
}
