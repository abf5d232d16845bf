import { otherSeat, type Seat } from '@scorebook/games-core';
import type { Links, Throw } from './links';

/** A link that left this browser, and what the browser saw when it let it go. */
export interface Release {
  readonly chain: string;
  readonly index: number;
  /** The commitment to the server's seed. */
  readonly seed: string;
  /** The opponent's chain that could go into the roll. */
  readonly against: string | null;
  /** The version at which the roll had been asked for by somebody else; else how the link left. */
  readonly cause: number | 'own-roll' | 'ahead';
}

/** What one player's browser keeps of one match. Both go by the number of the roll. */
export interface DiceMemory {
  readonly released: Readonly<Record<number, Release>>;
  readonly seen: Readonly<Record<number, string>>;
  /** For each chain, the index of the last link that left. A restore can take the record back before it. */
  readonly spent: Readonly<Record<string, number>>;
}

export interface RecordedRoll {
  readonly n: number;
  readonly dice: string;
  /** The commitment to the server's seed. */
  readonly seed: string;
  readonly made: Throw | null;
}

export interface Difference {
  /**
   * `gone` and `changed`: a roll that was seen. `dropped`: a link that was sent is not in its roll. `misused`: it is, but
   * the roll was asked for at another point, or with another chain or seed, than the browser was shown.
   */
  readonly kind: 'gone' | 'changed' | 'dropped' | 'misused';
  readonly n: number;
}

export const BLANK_MEMORY: DiceMemory = { released: {}, seen: {}, spent: {} };

export function withRelease(memory: DiceMemory, n: number, release: Release): DiceMemory {
  const earlier = memory.released[n];
  // A link that is sent again left at the first time.
  if (earlier?.chain === release.chain && earlier.index === release.index) return memory;
  const spent = { ...memory.spent, [release.chain]: release.index };
  return { ...memory, released: { ...memory.released, [n]: release }, spent };
}

/** The first sight of a roll stands, so that another in its place shows. */
export function withSight(memory: DiceMemory, { next, rolled }: Links): DiceMemory {
  if (rolled === null || next - 1 in memory.seen) return memory;
  return { ...memory, seen: { ...memory.seen, [next - 1]: rolled } };
}

export function releaseFault({ released }: DiceMemory, seat: Seat, roll: RecordedRoll): Difference['kind'] | null {
  const { n, seed, made } = roll;
  const release = released[n];
  if (!release || (made && made.from !== n)) return null;
  const [own, other] = [made?.parts[seat], made?.parts[otherSeat(seat)]];
  // A link that leaves with its page often never arrives, and a new seed discards the links that were held.
  if (!made || !own) return release.cause !== 'ahead' && release.seed === seed ? 'dropped' : null;
  if (own.chain !== release.chain || own.index !== release.index) return null;
  const moved = release.cause === 'ahead' ? !own.ahead : release.cause !== 'own-roll' && release.cause !== made.askedAt;
  return moved || release.seed !== seed || (other && other.chain !== release.against) ? 'misused' : null;
}

/** `rolls` must have been read after `memory`, or a roll that another tab has just seen would seem to be gone. */
export function differencesIn(memory: DiceMemory, seat: Seat, rolls: readonly RecordedRoll[]): Difference[] {
  const recorded = new Map(rolls.map((roll) => [roll.n, roll]));
  const numbers = new Set([...Object.keys(memory.seen), ...Object.keys(memory.released)].map(Number));
  return [...numbers]
    .sort((a, b) => a - b)
    .flatMap((n): Difference[] => {
      const [roll, seen] = [recorded.get(n), memory.seen[n]];
      if (!roll) return seen ? [{ kind: 'gone', n }] : [];
      const kind = seen && seen !== roll.dice ? 'changed' : releaseFault(memory, seat, roll);
      return kind ? [{ kind, n }] : [];
    });
}
