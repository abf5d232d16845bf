import { awardPrizes, sharePrizeMoney, type Contender } from '@scorebook/competition';
import {
  attendees,
  bestEntries,
  entryOf,
  FLIGHTS,
  flightWinner,
  traitsOf,
  type Standing,
  type TournamentState,
} from '@scorebook/domain';
import { hasPlaces, type PrizeListState, type Qualified } from './prize-list';

export interface WonShare {
  readonly player: string;
  /** Indexes of the prizes that were put together. */
  readonly prizes: number[];
  /** How many divide them. */
  readonly among: number;
  /** Null for prizes in kind. */
  readonly amount: number | null;
  /** By Hort's system the amount is half of this, and half of an equal share. */
  readonly ownPlace?: number;
}

/** Only a person's best entry takes a prize for a place or a category. */
function contendersIn(state: TournamentState, standings: readonly Standing[], qualified: Qualified): Contender[] {
  const best = new Set(bestEntries(state, standings).map(({ player }) => player));
  const flights = new Map(FLIGHTS.map((flight) => [flightWinner(state, standings, flight), flight]));
  const [came, { bracket, continuous }] = [attendees(state), traitsOf(state)];
  // Elsewhere places go by how far a player came, and equal points are no tie.
  const byPoints = !bracket && !continuous && state.stages.length === 1 && !standings.some(({ out }) => out);
  const classes = Object.entries(qualified).map(([name, players]) => [name, new Set(players)] as const);
  return (hasPlaces(state, standings) ? standings : []).map(({ player, rank, points, status, lost }) => ({
    player,
    rank,
    points: byPoints ? points : undefined,
    rating: entryOf(state, player)?.rating ?? null,
    disqualified: status === 'disqualified',
    absent: !best.has(player) || (!came.has(player) && (lost > 0 || status !== 'active')),
    flight: flights.get(player),
    classes: classes.flatMap(([name, players]) => (players.has(player) ? name : [])),
  }));
}

/** All that is won by these standings: the money, and then the prizes in kind. */
export function sharesWon(
  state: TournamentState,
  standings: readonly Standing[],
  { rules, money }: PrizeListState,
  qualified: Qualified,
): WonShare[] {
  if (state.cancellation) return [];
  const contenders = contendersIn(state, standings, qualified);
  const [centsInUnit, unitsInOne] = money?.whole ? [100, 1] : [1, 100];
  const prizes = rules.map((rule, index) => ({ rule, index, units: (money?.cents[index] ?? 0) / centsInUnit }));
  const paid = sharePrizeMoney(prizes, contenders, money?.sharing ?? 'equal').map(({ units, ownUnits, ...share }) => ({
    ...share,
    prizes: [...share.prizes],
    amount: units / unitsInOne,
    ownPlace: ownUnits === undefined ? undefined : Math.round(ownUnits) / unitsInOne,
  }));

  const inKind = prizes.filter(({ units }) => units === 0);
  const holders = paid.filter((share) => share.prizes.some((index) => rules[index]?.type !== 'special'));
  const winners = awardPrizes(
    inKind.map(({ rule }) => rule),
    contenders,
    new Set(holders.map(({ player }) => player)),
  );
  const bySharers = new Map<string, { players: string[]; prizes: number[] }>();
  for (const [at, players] of winners.entries()) {
    const earlier = bySharers.get(String(players))?.prizes ?? [];
    bySharers.set(String(players), { players, prizes: [...earlier, inKind[at]?.index ?? 0] });
  }
  const given = [...bySharers.values()].flatMap(({ players, prizes: own }) =>
    players.map((player) => ({ player, prizes: own, among: players.length, amount: null })),
  );
  return [...paid, ...given];
}

export function winnersOf(shares: readonly WonShare[], prize: number): string[] {
  return shares.filter(({ prizes }) => prizes.includes(prize)).map(({ player }) => player);
}

export function totalOf(shares: readonly Pick<WonShare, 'amount'>[]): number {
  return shares.reduce((sum, { amount }) => sum + Math.round(100 * (amount ?? 0)), 0) / 100;
}
