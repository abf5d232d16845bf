import { classOf, qualifiesFor, tiersOf, type Contender, type PrizeRule, type Tier } from './prize-rules';

/**
 * The winners of each prize in kind. The list is in order of worth: a player takes the first prize that they qualify for, and
 * later ones pass to the next in line. Players who are level share as many prizes of a class as there are of them.
 * Nobody disqualified wins any, and nobody who is `paid` wins a category's. The prize of an empty place is not given.
 * A flight's prize cannot pass on, so its winner gets it whatever else they have won.
 */
export function awardPrizes(
  prizes: readonly PrizeRule[],
  standings: readonly Contender[],
  paid: ReadonlySet<string> = new Set(),
): string[][] {
  const tiers = tiersOf(standings);
  /** By rank and class of prize: the players who shared one, and how many more prizes of that class they share. */
  const shares = new Map<string, { readonly players: string[]; due: number }>();
  const passedOver = new Set(standings.filter(({ disqualified }) => disqualified).map(({ player }) => player));

  function best(prizeClass: string, among: readonly Tier[], qualifies: (each: Contender) => boolean): string[] {
    for (const tier of among) {
      const share = shares.get(`${tier.rank} ${prizeClass}`);
      if (share && share.due > 0) {
        share.due--;
        return [...share.players];
      }
      const players = tier.players.flatMap((each) =>
        qualifies(each) && !each.absent && !passedOver.has(each.player) ? each.player : [],
      );
      if (players.length === 0) continue;
      shares.set(`${tier.rank} ${prizeClass}`, { players, due: players.length - 1 });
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
    if (prize.type !== 'place')
      return best(classOf(prize), tiers, (each) => qualifiesFor(prize, each) && !paid.has(each.player));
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
