import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import type { HexDigest } from '@scorebook/ledger';

export interface RunningHash {
  update(text: string): unknown;
  digest(encoding: 'hex'): string;
}

/** SHA-256, in hex. An archive needs millions, so a platform that has a fast one brings it. */
export interface Hashing {
  readonly ofText: (text: string) => string;
  readonly ofHex: HexDigest;
  readonly running: () => RunningHash;
}

const encoder = new TextEncoder();
const scratch = new Uint8Array(2 ** 16);

/** Valid until the next call. A new array for each line would cost as much as hashing it. */
function bytesOf(text: string): Uint8Array {
  const { read, written } = encoder.encodeInto(text, scratch);
  return read === text.length ? scratch.subarray(0, written) : encoder.encode(text);
}

/** For browsers, whose own is asynchronous and is missing over plain HTTP. */
export const PORTABLE_HASHING: Hashing = {
  ofText: (text) => bytesToHex(sha256(bytesOf(text))),
  ofHex: (hex) => bytesToHex(sha256(hexToBytes(hex))),
  running() {
    const state = sha256.create();
    return { update: (text) => state.update(bytesOf(text)), digest: () => bytesToHex(state.digest()) };
  },
};
