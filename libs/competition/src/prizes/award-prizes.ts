export type PrizeRule =
  | { readonly type: 'place'; readonly place: number }
  | { readonly type: 'rating'; readonly under: number }
  | { readonly type: 'flight'; readonly section: 'main' | 'consolation' | 'last-chance' }
  | { readonly type: 'special'; readonly player: string | null };

/** A line of the standings. Players who share a place have the same rank. */
export interface Contender {
  readonly player: string;
  readonly rank: number;
  readonly rating: number | null;
  readonly disqualified?: boolean;
  /** The player never came, or has a better entry, and so has a place but has not won it. */
  readonly absent?: boolean;
  /** The flight that the player has won. */
  readonly flight?: string;
}

/** Players on one rank, who fill the places down to `lastPlace`. */
interface Tier {
  readonly players: readonly Contender[];
  readonly lastPlace: number;
  /** By class of prize: the players who shared one, and how many more prizes of that class they share. */
  readonly shares: Map<string, { readonly players: string[]; due: number }>;
}

function tiersOf(standings: readonly Contender[]): Tier[] {
  const ranks = [...new Set(standings.map(({ rank }) => rank))].sort((a, b) => a - b);
  return ranks.map((rank, index) => {
    const players = standings.filter((each) => each.rank === rank);
    // A tier ends where the next begins: if two absent finalists are both second, third place still goes to the next
    // rank.
    const lastPlace = Math.min(rank + players.length, ranks[index + 1] ?? Infinity) - 1;
    return { players, lastPlace, shares: new Map() };
  });
}

/**
 * The winners of each prize. The list is in order of worth: a player takes the first prize that they qualify for, and
 * later ones pass to the next in line. Players who are level share as many prizes of a class as there are of them.
 * Nobody unrated wins a rating prize, and nobody disqualified wins any. The prize of an empty place is not given.
 * A flight's prize cannot pass on, so its winner gets it whatever else they have won.
 */
export function awardPrizes(prizes: readonly PrizeRule[], standings: readonly Contender[]): string[][] {
  const tiers = tiersOf(standings);
  const passedOver = new Set(standings.filter(({ disqualified }) => disqualified).map(({ player }) => player));

  function best(prizeClass: string, among: readonly Tier[], qualifies: (each: Contender) => boolean): string[] {
    for (const tier of among) {
      const share = tier.shares.get(prizeClass);
      if (share && share.due > 0) {
        share.due--;
        return [...share.players];
      }
      const players = tier.players.flatMap((each) =>
        qualifies(each) && !each.absent && !passedOver.has(each.player) ? each.player : [],
      );
      if (players.length === 0) continue;
      tier.shares.set(prizeClass, { players, due: players.length - 1 });
      return [...players];
    }
    return [];
  }

  function winnersOf(prize: PrizeRule): string[] {
    if (prize.type === 'special') return prize.player === null || passedOver.has(prize.player) ? [] : [prize.player];
    if (prize.type === 'flight')
      return standings
        .filter(({ flight, disqualified }) => flight === prize.section && !disqualified)
        .map(({ player }) => player);
    if (prize.type === 'rating')
      return best(`under ${prize.under}`, tiers, ({ rating }) => rating !== null && rating < prize.under);
    const fromThatPlace = tiers.filter(({ lastPlace }) => lastPlace >= prize.place);
    const held = fromThatPlace[0]?.players.some(({ rank }) => rank <= prize.place);
    return held ? best('place', fromThatPlace, () => true) : [];
  }

  return prizes.map((prize) => {
    const winners = winnersOf(prize);
    winners.forEach((player) => passedOver.add(player));
    return winners;
  });
}
