import { allocateColours } from '../colours';
import { mayMeet } from '../dutch/absolute-criteria';
import { fieldOf, type Player } from '../field';
import type { Pair } from '../matching/maximum-matching';
import type { PairingRequest } from '../model';

export function allPerfectMatchings<T>(items: readonly T[], allowed: (a: T, b: T) => boolean): Pair<T>[][] {
  if (items.length === 0) return [[]];
  const [first, ...others] = items as [T, ...T[]];
  return others
    .filter((partner) => allowed(first, partner))
    .flatMap((partner) =>
      allPerfectMatchings(
        others.filter((item) => item !== partner),
        allowed,
      ).map((pairs): Pair<T>[] => [[first, partner], ...pairs]),
    );
}

/** Lists are compared in dictionary order, and one that runs out comes first. */
export function keepLeast<T>(items: readonly T[], key: (item: T) => readonly number[]): T[] {
  const compare = (a: readonly number[], b: readonly number[]): number =>
    a.map((value, index) => value - (b[index] ?? -Infinity)).find(Boolean) ?? a.length - b.length;
  const keyed = items.map((item) => ({ item, key: key(item) }));
  const least = keyed.map((entry) => entry.key).sort(compare)[0]!;
  return keyed.filter((entry) => compare(entry.key, least) === 0).map((entry) => entry.item);
}

interface Round {
  /** The higher-ranked player first, in order of that player's rank. */
  readonly games: readonly Pair<Player>[];
  readonly bye: Player | null;
}

/** The Dutch system the slow way: lists every legal round, then strikes rounds out bracket by bracket. */
export function pairExhaustively(request: PairingRequest): Round | null {
  const { present } = fieldOf(request);
  const places = present.length % 2 === 0 ? present : [...present, null];
  let rounds = allPerfectMatchings<Player | null>(places, (a, b) => (b ? mayMeet(a!, b) : !a!.barredFromBye)).map(
    (pairs): Round => ({
      games: pairs.filter((pair): pair is Pair<Player> => pair[1] !== null),
      bye: pairs.find(([, b]) => b === null)?.[0] ?? null,
    }),
  );
  if (rounds.length === 0) return null;
  rounds = keepLeast(rounds, ({ bye }) => [bye?.score ?? 0]);
  const scores = [...new Set(present.map((player) => player.score))];
  for (const [index, score] of scores.entries()) {
    const judged = rounds.map((round) => ({ round, marks: marksOf(round, present, score, scores[index + 1]) }));
    const best = judged[0]!.marks.reduce((left, _, line) => keepLeast(left, ({ marks }) => marks[line]!), judged);
    rounds = best.map(({ round }) => round);
  }
  return rounds[0]!;
}

/** C6 to C21, and then the place in the order of candidates. Less is better. */
function marksOf({ games, bye }: Round, present: readonly Player[], score: number, nextScore = score): number[][] {
  const unpairedAt = (level: number): Player[] =>
    present.filter((p) => p.score >= level && !games.some((game) => game.includes(p) && game[1].score >= level));
  const inner = games.filter(([, b]) => b.score === score);
  const moved = inner.filter(([a]) => a.score > score);
  const floaters = unpairedAt(score);
  const scoresOf = (players: readonly Player[]): number[] => players.map((player) => player.score);

  const denied = inner.flatMap(([a, b]) => {
    const { white, black } = allocateColours(a, b, 'white');
    return [...(white.wants?.colour === 'black' ? [white] : []), ...(black.wants?.colour === 'white' ? [black] : [])];
  });
  const downAgain = (ago: 0 | 1): Player[] => floaters.filter((player) => player.floats[ago] === 'down');
  const upAgain = (ago: 0 | 1): Player[] => moved.filter(([, b]) => b.floats[ago] === 'up').map(([a]) => a);
  const twoRounds = [0, 1] as const;

  const remainder = present.filter((p) => p.score === score && !moved.some(([, b]) => b === p));
  const homogeneous = inner.filter(([a]) => a.score === score);
  const s1 = homogeneous.map(([a]) => remainder.indexOf(a));
  const entering = s1.filter((place) => place >= s1.length);
  const leaving = [...s1.keys()].filter((place) => !s1.includes(place));
  const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

  return [
    [floaters.length, ...scoresOf(floaters)],
    [unpairedAt(nextScore).length, ...scoresOf(unpairedAt(nextScore))],
    [floaters.length === 1 && floaters[0] === bye && bye.score >= score ? bye.unplayedRounds : 0],
    [denied.filter((player) => Math.abs(player.colourDifference) >= 2).length],
    [denied.filter((player) => player.colours.slice(-2).filter((c) => c !== player.wants?.colour).length === 2).length],
    [denied.length, denied.filter((player) => player.wants?.strength === 'strong').length],
    twoRounds.flatMap((ago) => [downAgain(ago).filter((p) => p.score === score).length, upAgain(ago).length]),
    ...twoRounds.flatMap((ago) => [scoresOf(downAgain(ago).filter((p) => p.score > score)), scoresOf(upAgain(ago))]),
    moved.map(([a]) => a.rank),
    moved.map(([, b]) => b.rank),
    [entering.length, sum(entering) - sum(leaving), ...leaving.reverse().map((place) => -place), ...entering],
    homogeneous.map(([, b]) => b.rank),
  ];
}
