import { guardOf, linksOf } from '@scorebook/dice';
import type { MatchState } from '@scorebook/domain';
import { SEATS, type Chance, type Seat } from '@scorebook/games-core';
import { commitTo, deriveDice, deriveLot, LOST_SEED, type DiceSeeds } from '@scorebook/ledger';
import { Damage, type Place } from '../fault';
import type { Entry } from '../files/event-reader';
import type { SeedRow } from '../files/signed-log';
import { dataOf, placeOf } from './entries';
import type { Tally } from './tally';

export interface RecordedDraw {
  readonly place: Place;
  readonly n: number;
  /** Of a lot; null for dice. */
  readonly size: number | null;
  readonly value: string;
}

interface OpenDraw extends RecordedDraw {
  /** Which of the match's commitments was in force. */
  readonly seed: number;
  readonly players: DiceSeeds['players'];
  readonly links: DiceSeeds['links'];
}

/** A roll that was made without the link of a player who had a chain. */
export interface MissingLink extends Place {
  /** Counted from 1 in its match, as on the dice page. */
  readonly roll: number;
  readonly players: readonly string[];
}

function isBetween(value: unknown, least: number, most: number): value is number {
  return typeof value === 'number' && value >= least && value <= most;
}

/**
 * Gives the rules the rolls and lots as recorded, since the seed is revealed only when the match ends. Each is passed
 * to `drawn`, to be checked then. A missing or impossible one is replaced by a fixed value, so that the comparison of
 * the events fails.
 */
export function recordedChance(entries: readonly Entry[], drawn: (draw: RecordedDraw) => void): Chance {
  const find = (n: number): Entry | undefined => entries.find((entry) => dataOf(entry).n === n);
  return {
    dice(n) {
      const entry = find(n);
      const { dice } = entry ? dataOf(entry) : { dice: null };
      const [first, second]: unknown[] = Array.isArray(dice) ? dice : [];
      if (!entry || !isBetween(first, 1, 6) || !isBetween(second, 1, 6)) return [2, 1];
      drawn({ place: placeOf(entry), n, size: null, value: `${first}-${second}` });
      return [first, second];
    },
    lot(n, size) {
      const entry = find(n);
      const index = entry && dataOf(entry).index;
      if (!entry || !isBetween(index, 0, size - 1)) return 0;
      drawn({ place: placeOf(entry), n, size, value: String(index) });
      return index;
    },
  };
}

/** One match's commitments, and the draws that wait for their seed. */
export class DiceChecker {
  /** Draws whose seed did not survive a restore. */
  lost = 0;
  readonly missingLinks: MissingLink[] = [];
  private open: OpenDraw[] = [];
  private readonly commitments: string[] = [];
  private revealed = 0;

  get waiting(): number {
    return this.open.length;
  }

  commit(commitment: string): void {
    this.commitments.push(commitment);
  }

  note(draws: readonly RecordedDraw[], { dice, players: ids }: MatchState, tally: Tally): void {
    const players = [dice?.playerSeeds[0] ?? '', dice?.playerSeeds[1] ?? ''] as const;
    for (const draw of draws) {
      if (this.commitments.length <= this.revealed) throw new Damage(draw.place, 'seed-known');
      const made = dice?.links.latest ?? null;
      this.open.push({ ...draw, players, links: linksOf(made), seed: this.commitments.length - 1 });
      const guards = SEATS.map((seat) => guardOf(made, seat));
      if (guards.includes('missing')) {
        const missing = (seat: Seat): string | [] => (guards[seat] === 'missing' ? ids[seat] : []);
        this.missingLinks.push({ ...draw.place, roll: draw.n + 1, players: SEATS.flatMap(missing) });
        tally.unlinkedRolls++;
      } else if (guards.includes('none')) tally.seedOnlyDraws++;
      else if (guards.includes('ahead')) tally.aheadRolls++;
      else tally.guardedRolls++;
    }
  }

  /** Checks the waiting draws against the revealed seeds, and returns how many it could check. */
  reveal(seeds: readonly string[], place: Place): number {
    // A restore always brings a new seed, so the last one cannot be lost.
    if (!this.fit(seeds) || seeds.at(-1) === LOST_SEED) throw new Damage(place, 'wrong-seed');
    const draws = this.open.filter(({ seed }) => seeds[seed] !== LOST_SEED);
    this.lost += this.open.length - draws.length;
    [this.open, this.revealed] = [[], seeds.length];
    for (const { place: at, n, size, value, seed, players, links } of draws) {
      const all = { server: seeds[seed] ?? '', players, links };
      const derived = size === null ? deriveDice(all, n).join('-') : String(deriveLot(all, n, size));
      if (derived !== value)
        throw new Damage(at, size === null ? 'wrong-roll' : 'wrong-lot', { derived, recorded: value });
    }
    return draws.length;
  }

  /** A backup's seeds must be those that were committed to, and a match in play must get a new one on a restore. */
  requireKept(row: SeedRow | undefined, { dice, result }: MatchState, stream: string): void {
    const inPlay = dice !== null && result === null;
    if (row ? !this.fit(row.seeds) || (inPlay && !row.renewed) : inPlay)
      throw new Damage({ line: row?.line ?? 1, stream }, 'wrong-seed');
  }

  private fit(seeds: readonly string[]): boolean {
    const fits = (seed: string, index: number): boolean =>
      seed === LOST_SEED || commitTo(seed) === this.commitments[index];
    return seeds.length === this.commitments.length && seeds.every(fits);
  }
}
