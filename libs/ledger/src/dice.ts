import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { utf8ToBytes } from '@noble/hashes/utils.js';
import { hashText } from './hash';

export interface DiceSeeds {
  readonly server: string;
  /** Empty for a player who gave none. Never contains a colon. */
  readonly players: readonly [string, string];
  /** The links of the players' hash chains that go into this draw, each empty where there is none. */
  readonly links?: readonly [string, string];
}

/** Stands for a server's seed that was left out of a backup, and so is lost to a club restored from it. */
export const LOST_SEED = '';

export function commitTo(serverSeed: string): string {
  return hashText(serverSeed);
}

function* randomBytes(key: string, label: string): Generator<number, never> {
  for (let block = 0; ; block++) yield* hmac(sha256, utf8ToBytes(key), utf8ToBytes(`${label}:${block}`));
}

/** A number from 0 to `size` - 1, each equally likely: values past the last whole multiple of `size` are skipped. */
function uniform(bytes: Generator<number, never>, size: number): number {
  const width = size <= 256 ? 1 : 4;
  const range = 256 ** width;
  for (;;) {
    let value = 0;
    for (let read = 0; read < width; read++) value = value * 256 + bytes.next().value;
    if (value < range - (range % size)) return value % size;
  }
}

function drawBytes({ server, players, links }: DiceSeeds, n: number): Generator<number, never> {
  return randomBytes(server, [...players, n, ...(links?.some(Boolean) ? links : [])].join(':'));
}

/** Roll `n` of a match, counted from 0. */
export function deriveDice(seeds: DiceSeeds, n: number): readonly [number, number] {
  const bytes = drawBytes(seeds, n);
  return [uniform(bytes, 6) + 1, uniform(bytes, 6) + 1];
}

/** Draw `n` of a match as a number from 0 to `size` - 1, such as the opening of a ballot. */
export function deriveLot(seeds: DiceSeeds, n: number, size: number): number {
  return uniform(drawBytes(seeds, n), size);
}

/** The order in which a lot with this seed draws the items out of a hat. */
export function drawLot<Item>(seed: string, items: readonly Item[]): Item[] {
  const bytes = randomBytes(seed, 'lot');
  const hat = [...items];
  return items.flatMap(() => hat.splice(uniform(bytes, hat.length), 1));
}
