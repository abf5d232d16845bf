import { bytesToHex, hexToBytes } from '@noble/hashes/utils.js';
import { fromBase64, toBase64 } from './base64';
import type { SigningKey, VerifierKey } from './signed-note';

export interface TreeHead {
  /** How many events the log had. */
  readonly size: number;
  readonly root: string;
}

/** In the C2SP checkpoint format. */
export function signCheckpoint(key: SigningKey, { size, root }: TreeHead): string {
  return key.sign([key.verifier.name, String(size), toBase64(hexToBytes(root))]);
}

/** Null unless this key signed it as a checkpoint. */
export function openCheckpoint(key: VerifierKey, note: string): TreeHead | null {
  const [origin, size = '', encoded = ''] = key.open(note) ?? [];
  const root = fromBase64(encoded);
  return origin === key.name && /^\d{1,15}$/.test(size) && root?.length === 32
    ? { size: Number(size), root: bytesToHex(root) }
    : null;
}
