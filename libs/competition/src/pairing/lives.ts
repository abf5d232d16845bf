import { mustHaveSameColour, wantSameColour } from './colours';
import { keptApart, type Player, scoregroups, timesMet } from './field';
import { Shortlist } from './matching/shortlist';
import type { DeadEnd } from './model';
import { allowing, type UncolouredPairing, uncolouredPairingOf, type Place, seatAll, strandedPlayers } from './seating';

type Cost = (a: Place, b: Place) => number;

const ALLOWED = allowing(
  (a, b) => !keptApart(a, b),
  () => true,
);

/** Swiss with lives. The players are in order of rank, which here is by fewest losses. */
export function pairLives(players: readonly Player[]): UncolouredPairing | DeadEnd {
  const criteria = criteriaFor(players);
  const natural = naturalOrder(players);
  const sample = seatAll(natural, ALLOWED);
  if (sample === null) return { cause: 'forbidden-pairs', players: strandedPlayers(players, ALLOWED) };
  if (criteria.every((cost) => sample.every(([a, b]) => cost(a, b) === 0))) return uncolouredPairingOf(sample);

  const shortlist = new Shortlist(sample, ALLOWED);
  for (const cost of criteria) shortlist.minimise(cost);
  return uncolouredPairingOf(shortlist.pairs());
}

/** Most important first. A bye cannot cost a life, so sharing byes out comes even before avoiding rematches. */
function criteriaFor(players: readonly Player[]): Cost[] {
  const fewestByes = Math.min(...players.map((player) => player.pairingByes));
  const mostLosses = Math.max(...players.map((player) => player.losses));
  return [
    ofBye((player) => player.pairingByes - fewestByes),
    ofGame(timesMet),
    // Squared, so that two players each step down one group rather than one stepping down two.
    ofGame((a, b) => (a.losses - b.losses) ** 2),
    ofBye((player) => mostLosses - player.losses),
    ofGame((a, b) => Number(mustHaveSameColour(a, b))),
    ofGame((a, b) => Number(wantSameColour(a, b))),
  ];
}

function ofGame(cost: (a: Player, b: Player) => number): Cost {
  return (a, b) => (a !== null && b !== null ? cost(a, b) : 0);
}

function ofBye(cost: (player: Player) => number): Cost {
  return (a, b) => (a === null ? (b === null ? 0 : cost(b)) : b === null ? cost(a) : 0);
}

/** The matching starts by joining neighbours. This order gives it the last player's bye, then top half against bottom. */
function naturalOrder(players: readonly Player[]): Player[] {
  const even = players.length - (players.length % 2);
  const interleaved = scoregroups(players.slice(0, even)).flatMap((group, index, groups) => {
    const takenFromAbove = groups.slice(0, index).reduce((count, above) => count + above.length, 0) % 2;
    const own = group.slice(takenFromAbove);
    const half = Math.floor(own.length / 2);
    const pairs = own.slice(0, half).flatMap((player, place) => [player, ...own.slice(half + place, half + place + 1)]);
    return [...group.slice(0, takenFromAbove), ...pairs, ...own.slice(2 * half)];
  });
  return [...players.slice(even), ...interleaved];
}
