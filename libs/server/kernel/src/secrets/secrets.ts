import { hash, randomBytes, timingSafeEqual } from 'node:crypto';

export function randomSeed(): string {
  return randomBytes(32).toString('hex');
}

export function randomToken(): string {
  return randomBytes(24).toString('base64url');
}

/** Tokens are long and random, so a fast hash is enough to keep them out of the database. */
export function digestOf(text: string): string {
  return hash('sha256', text);
}

export function sameSecret(first: string, second: string): boolean {
  return timingSafeEqual(Buffer.from(digestOf(first)), Buffer.from(digestOf(second)));
}
