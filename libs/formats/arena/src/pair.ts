import { maximumMatching, Shortlist } from '@scorebook/competition';
import type { BySeat } from '@scorebook/games-core';

export interface Candidate {
  readonly player: string;
  readonly rank: number;
  readonly rating: number;
  readonly lastOpponent: string | null;
  /** The latest games with one colour: whites are positive, blacks negative. */
  readonly run: number;
  /** Whites minus blacks. */
  readonly balance: number;
}

/** Stands for staying in the queue. */
interface Gap {
  readonly player: null;
}

type Place = Candidate | Gap;

export type Allowed = (a: Candidate, b: Candidate) => boolean;

const LONGEST_RUN = 3;

export const notBarred: Allowed = (a, b) =>
  a.lastOpponent !== b.player &&
  b.lastOpponent !== a.player &&
  Math.min(a.run, b.run) < LONGEST_RUN &&
  Math.max(a.run, b.run) > -LONGEST_RUN;

/** A gap in rank weighs most at the top of the table. */
export function pairingCost(a: Candidate, b: Candidate, worstRank: number): number {
  const weight = 300 + (1700 * (worstRank - Math.min(a.rank, b.rank))) / worstRank;
  return Math.round(Math.abs(a.rank - b.rank) * weight + Math.abs(a.rating - b.rating));
}

/** As many pairs as there can be, leaving out the latest arrivals, at the least cost. `queue` has the longest waiting first. */
export function matchQueue(queue: readonly Candidate[], allowed: Allowed): BySeat<Candidate>[] {
  const { pairs } = maximumMatching(queue, allowed);
  if (pairs.length === 0) return [];
  const paired = new Set(pairs.flat());
  const gaps = queue.filter((each) => !paired.has(each)).map((each): BySeat<Place> => [each, { player: null }]);
  const shortlist = new Shortlist<Place>([...pairs, ...gaps], (a, b) =>
    a.player === null || b.player === null ? a.player !== b.player : allowed(a, b),
  );
  const seniority = new Map<Place, number>(queue.map((each, index) => [each, queue.length - 1 - index]));
  const worstRank = Math.max(...queue.map(({ rank }) => rank));
  shortlist.minimise((a, b) =>
    a.player === null || b.player === null ? (seniority.get(a) ?? seniority.get(b) ?? 0) : 0,
  );
  shortlist.minimise((a, b) => (a.player === null || b.player === null ? 0 : pairingCost(a, b, worstRank)));
  return shortlist
    .pairs()
    .flatMap(([a, b]): BySeat<Candidate>[] => (a.player === null || b.player === null ? [] : [[a, b]]));
}

/** White goes to the lower run, then to the lower balance, then by lot. */
export function withColours(
  [a, b]: BySeat<Candidate>,
  lot: (players: BySeat<string>) => readonly string[],
): BySeat<string> {
  const order = a.run - b.run || a.balance - b.balance || (lot([a.player, b.player])[0] === a.player ? -1 : 1);
  return order < 0 ? [a.player, b.player] : [b.player, a.player];
}
