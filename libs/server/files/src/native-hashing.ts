import { createHash, hash } from 'node:crypto';
import type { Hashing } from '@scorebook/verify';

export const NATIVE_HASHING: Hashing = {
  ofText: (text) => hash('sha256', text),
  ofHex: (hex) => hash('sha256', Buffer.from(hex, 'hex')),
  running: () => createHash('sha256'),
};
