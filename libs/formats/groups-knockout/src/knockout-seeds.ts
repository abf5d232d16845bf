import { knockoutRounds, seedOrder, type EarlierPlace } from '@scorebook/competition';
import { groupName } from './groups';

/** Makes one meeting in an earlier round count for more than any number of meetings in a later one. */
const EARLIER = 32;

/** Gives the function that says how bad it is for two seed numbers to be group-mates. */
function clashFinder(size: number): (first: number, second: number) => number {
  const rounds = knockoutRounds(size);
  const lines = new Map(seedOrder(rounds).map((number, line) => [number, line]));
  return (first, second) => {
    // The highest bit in which two lines differ gives the round in which they can meet.
    const round = 32 - Math.clz32((lines.get(first) ?? 0) ^ (lines.get(second) ?? 0));
    return EARLIER ** (rounds - round);
  };
}

/**
 * Gives each number to a group. Each group in turn takes the lowest free one of those that cost it least. If all of those
 * are gone, earlier groups move to others that cost them no more. Failing that, it gets the cheapest that is left over.
 */
function dealNumbers(numbers: readonly number[], cost: (group: number, number: number) => number): Map<number, number> {
  const cheapest = (group: number, among: readonly number[]): number[] => {
    const costs = among.map((number) => cost(group, number));
    const least = Math.min(...costs);
    return among.filter((_, index) => costs[index] === least);
  };
  const wanted = numbers.map((_, group) => cheapest(group, numbers));
  const holders = new Map<number, number>();
  const seat = (group: number, tried: Set<number>): boolean => {
    const canBeFreed = (number: number): boolean =>
      !tried.has(number) && seat(holders.get(number) ?? 0, tried.add(number));
    const number = wanted[group]?.find((each) => !holders.has(each)) ?? wanted[group]?.find(canBeFreed);
    if (number !== undefined) holders.set(number, group);
    return number !== undefined;
  };
  for (const group of [...numbers.keys()].filter((each) => !seat(each, new Set()))) {
    const [number = 0] = cheapest(
      group,
      numbers.filter((each) => !holders.has(each)),
    );
    holders.set(number, group);
  }
  return holders;
}

/**
 * The places that go up, in the order of their seed numbers. Winners take the first numbers in group order, the
 * runners-up the next, and so on. A runner-up is in the other half from the group's winner, and further group-mates are as
 * far apart as the numbers allow.
 */
export function knockoutSeeds(groups: number, advance: number): EarlierPlace[] {
  const clash = clashFinder(groups * advance);
  const taken = Array.from({ length: groups }, (): number[] => []);
  const cost = (group: number, number: number): number =>
    (taken[group] ?? []).reduce((sum, mate) => sum + clash(mate, number), 0);
  const seeds: EarlierPlace[] = [];
  for (let place = 1; place <= advance; place++) {
    const free = Array.from({ length: groups }, (_, index) => (place - 1) * groups + index + 1);
    for (const [number, group] of dealNumbers(free, cost)) {
      taken[group]?.push(number);
      seeds[number - 1] = { group: groupName(group), place };
    }
  }
  return seeds;
}
