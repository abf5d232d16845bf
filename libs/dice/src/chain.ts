import { hashText } from '@scorebook/ledger/hash';

/** Enough for most matches. A browser that runs out commits to another chain. */
export const CHAIN_LENGTH = 512;

/** The commitment, and then each link in the order of its release. The secret is the last. */
export function chainFrom(secret: string): string[] {
  const chain = [secret];
  for (let link = secret; chain.length <= CHAIN_LENGTH;) chain.push((link = hashText(link)));
  return chain.reverse();
}

export function isHash(value: unknown): value is string {
  return typeof value === 'string' && /^[0-9a-f]{64}$/.test(value);
}

export function follows(link: unknown, last: string): link is string {
  return isHash(link) && hashText(link) === last;
}
