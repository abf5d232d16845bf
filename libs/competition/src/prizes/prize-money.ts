import { classOf, qualifiesFor, tiersOf, type Contender, type PrizeRule } from './prize-rules';

export type Sharing = 'equal' | 'hort' | 'tie-break';

export interface MoneyPrize {
  readonly rule: PrizeRule;
  /** In the smallest unit that is paid out. 0 for a prize in kind, which takes no part here. */
  readonly units: number;
}

/** What one player gets of one or more prizes. */
export interface Share {
  readonly player: string;
  readonly units: number;
  /** Indexes of the prizes that were put together. */
  readonly prizes: readonly number[];
  /** How many divide them. */
  readonly among: number;
  /** Under Hort's system: what the player's own place is worth, which counts for half. */
  readonly ownUnits?: number;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Rounds down, and hands out what is left one unit each from the top. */
function rounded(exact: readonly number[], total: number): number[] {
  const floors = exact.map(Math.floor);
  const left = total - sum(floors);
  return floors.map((units, index) => units + Number(index < left));
}

function runsOf<Item>(items: readonly Item[], together: (a: Item, b: Item) => boolean): Item[][] {
  const runs: Item[][] = [];
  for (const item of items) {
    const [first] = runs.at(-1) ?? [];
    if (first !== undefined && together(first, item)) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

class Purse {
  /** The prizes of each line of the table, from the top. Those of a place that stays empty are on none. */
  private readonly lines: number[][];

  constructor(
    private readonly prizes: readonly MoneyPrize[],
    private readonly sharing: Sharing,
    standings: readonly Contender[],
  ) {
    const forPlace = (place: number): number[] =>
      prizes.flatMap(({ rule, units }, index) =>
        units > 0 && rule.type === 'place' && rule.place === place ? index : [],
      );
    this.lines = tiersOf(standings).flatMap(({ rank, players, lastPlace }) =>
      players.map((_, index) => (rank + index <= lastPlace ? forPlace(rank + index) : [])),
    );
  }

  worthOf(prizes: readonly number[]): number {
    return sum(prizes.map((index) => this.prizes[index]?.units ?? 0));
  }

  /** The prizes for places, among these players in order of rank. */
  byPlace(players: readonly Contender[]): Share[] {
    const seated = players.map((each, index) => ({ ...each, prizes: this.lines[index] ?? [] }));
    const tied = (a: Contender, b: Contender): boolean =>
      a.rank === b.rank || (this.sharing !== 'tie-break' && a.points !== undefined && a.points === b.points);
    return runsOf(seated, tied).flatMap((tie) => {
      const prizes = tie.flatMap((each) => each.prizes);
      const [total, among] = [this.worthOf(prizes), tie.length];
      if (total === 0) return [];
      // Players who are level on every tie-break have the same own place.
      const levels = runsOf(tie, (a, b) => a.rank === b.rank).flatMap((level) =>
        level.map(() => [this.worthOf(level.flatMap((each) => each.prizes)), level.length] as const),
      );
      const byHort = this.sharing === 'hort' && tie[0]?.rank !== tie.at(-1)?.rank;
      const exact = levels.map(([own, count]) =>
        byHort ? (own * among + total * count) / (2 * among * count) : total / among,
      );
      return rounded(exact, total).map((units, index) => {
        const [own = 0, count = 1] = levels[index] ?? [];
        return { player: tie[index]?.player ?? '', units, prizes, among, ...(byHort && { ownUnits: own / count }) };
      });
    });
  }

  equally(players: readonly string[], prizes: readonly number[]): Share[] {
    const [total, among] = [this.worthOf(prizes), players.length];
    return rounded(
      players.map(() => total / among),
      total,
    ).map((units, index) => ({ player: players[index] ?? '', units, prizes, among }));
  }
}

/**
 * Divides the money, one prize to a player. The places are shared out first. Then each category's prize, from the largest down,
 * goes to its best player who so far has less. That player leaves the places, which the others share afresh. Only players who are
 * level on every tie-break share a category's prizes. A special prize comes on top.
 */
export function sharePrizeMoney(
  prizes: readonly MoneyPrize[],
  standings: readonly Contender[],
  sharing: Sharing,
): Share[] {
  const purse = new Purse(prizes, sharing, standings);
  const listed = prizes.map((prize, index) => ({ ...prize, index })).filter(({ units }) => units > 0);
  let queue = listed
    .filter(({ rule }) => rule.type !== 'place' && rule.type !== 'special')
    .sort((a, b) => b.units - a.units);
  let players = standings
    .filter(({ absent, disqualified }) => !absent && !disqualified)
    .sort((a, b) => a.rank - b.rank);
  let places = purse.byPlace(players);
  const categories: Share[] = [];

  for (let [next] = queue; next; [next] = queue) {
    const { rule } = next;
    const held = new Map(places.map(({ player, units }) => [player, units]));
    const ofClass = queue.filter((each) => classOf(each.rule) === classOf(rule)).map(({ index }) => index);
    /** Of players who are level, those with the most drop out until all the others gain. */
    const gaining = (level: readonly string[]): readonly string[] => {
      const most = Math.max(...level.map((player) => held.get(player) ?? 0));
      if (level.length === 0 || purse.worthOf(ofClass.slice(0, level.length)) > most * level.length) return level;
      return gaining(level.filter((player) => (held.get(player) ?? 0) < most));
    };
    const levels = runsOf(
      players.filter((each) => qualifiesFor(rule, each)),
      (a, b) => a.rank === b.rank,
    );
    const winners =
      levels.map((level) => gaining(level.map(({ player }) => player))).find(({ length }) => length > 0) ?? [];
    const given = ofClass.slice(0, Math.max(1, winners.length));
    categories.push(...purse.equally(winners, given));
    queue = queue.filter(({ index }) => !given.includes(index));
    players = players.filter(({ player }) => !winners.includes(player));
    places = purse.byPlace(players);
  }

  const barred = new Set(standings.filter(({ disqualified }) => disqualified).map(({ player }) => player));
  const specials = listed.flatMap(({ rule, index }) =>
    rule.type === 'special' && rule.player !== null && !barred.has(rule.player)
      ? purse.equally([rule.player], [index])
      : [],
  );
  return [...places, ...categories, ...specials].filter(({ units }) => units > 0);
}
