import type { Player } from '../field';
import type { Place } from '../seating';
import { type Bracket, pairedWithin } from './bracket';
import type { Candidates } from './candidates';

/** Of candidates that are equally good, keeps the one that Art. 3 and 4 would come to first. */
export function keepEarliest(candidates: Candidates, { score, movedDown, residents }: Bracket): void {
  const paired = movedDown.filter((player) =>
    candidates.keepIfPossible(player, (opponent) => pairedWithin(score, player, opponent)),
  );
  for (const player of paired) candidates.settle(player);

  const taken = new Set(paired.map((player) => candidates.opponentOf(player)));
  const remainder = residents.filter((player) => !taken.has(player));
  for (const player of chooseS1(candidates, remainder, score)) candidates.settle(player);
}

/** The earliest exchange that gives a set of pairs has the higher-ranked player of each pair in S1. */
function chooseS1(candidates: Candidates, remainder: readonly Player[], score: number): Player[] {
  const leads = (player: Player, opponent: Place): boolean =>
    player.score === score && opponent?.score === score && player.rank < opponent.rank;
  const leaders = (): Player[] => remainder.filter((player) => leads(player, candidates.opponentOf(player)));

  const size = leaders().length;
  const [s1, s2] = [remainder.slice(0, size), remainder.slice(size)];
  const firstOfS2 = s2[0]?.rank ?? Infinity;
  const changesSide = (player: Player, opponent: Place): boolean =>
    player.score === score && leads(player, opponent) !== player.rank < firstOfS2;

  candidates.keepBest((player, opponent) => Number(changesSide(player, opponent)));
  const swapped = leaders().filter((player) => player.rank >= firstOfS2).length;
  if (swapped === 0) return s1;

  // As many enter S1 as leave it, so the difference of their sums is their total distance from the dividing line.
  const distances = new Map(remainder.map((player, index) => [player, Math.abs(index - size)]));
  candidates.keepBest((player, opponent) => (changesSide(player, opponent) ? (distances.get(player) ?? 0) : 0));
  for (const side of [s1.toReversed(), s2]) {
    let found = 0;
    for (const player of side) {
      if (found === swapped) break;
      if (candidates.keepIfPossible(player, (opponent) => changesSide(player, opponent))) found++;
    }
  }

  // Every candidate now has this S1. Saying so removes the edges that none of them uses.
  const chosen = new Set(leaders());
  candidates.keepBest((player, opponent) => Number(leads(player, opponent) !== chosen.has(player)));
  return [...chosen];
}
