import { commitTo } from './dice';
import { hashText } from './hash';

/** The lots of one tournament. Each has a name, and keeps the seed with which it was first drawn. */
export interface Lots {
  /** The commitment to the seed of the next lot. Null where none was made, as in a tournament from a file. */
  readonly next: string | null;
  readonly seeds: Readonly<Record<string, string>>;
}

export interface RevealedLot {
  readonly lot: string;
  /** The commitment to the seed of the lot after this one. */
  readonly nextLot: string;
}

/** The secret of a tournament gives all its seeds, and no seed gives away the secret or another seed. */
function seedNumber(secret: string, n: number): string {
  return hashText(`${secret} ${n}`);
}

export function firstCommitment(secret: string): string {
  return commitTo(seedNumber(secret, 0));
}

/** Asking again for a lot gives the seed that it had, so nothing is gained by drawing it twice. */
export function revealLot(secret: string, { next, seeds }: Lots, name: string): RevealedLot {
  const [earlier, drawn] = [seeds[name], Object.keys(seeds).length];
  if (earlier !== undefined) return { lot: earlier, nextLot: next ?? commitTo(seedNumber(secret, drawn)) };
  return { lot: seedNumber(secret, drawn), nextLot: commitTo(seedNumber(secret, drawn + 1)) };
}

/** A commitment stands until a new lot opens it. */
export function withLot({ next, seeds }: Lots, name: string, lot: string, nextLot?: string): Lots {
  const stands = next !== null && name in seeds;
  return { next: stands ? next : (nextLot ?? next), seeds: { ...seeds, [name]: lot } };
}

/** Undefined where nothing fixed the seed beforehand. */
export function wasCommittedTo({ next, seeds }: Lots, name: string, lot: string): boolean | undefined {
  if (next === null) return undefined;
  return name in seeds ? seeds[name] === lot : commitTo(lot) === next;
}
