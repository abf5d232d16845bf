import type { Player } from './field';
import { maximumMatching, type Pair, perfectMatching } from './matching/maximum-matching';
import type { DeadEnd } from './model';

/** Null is the extra place that makes an odd number even. Whoever is matched with it has no game. */
export type Place = Player | null;

export type Allowed = (a: Place, b: Place) => boolean;

/** A round's games before colours and boards are given out. */
export interface UncolouredPairing {
  readonly games: readonly Pair<Player>[];
  readonly bye: Player | null;
}

function placesFor(players: readonly Player[]): readonly Place[] {
  return players.length % 2 === 0 ? players : [null, ...players];
}

export function allowing(mayMeet: (a: Player, b: Player) => boolean, maySitOut: (player: Player) => boolean): Allowed {
  return (a, b) => (a === null ? b !== null && maySitOut(b) : b === null ? maySitOut(a) : mayMeet(a, b));
}

export function seatAll(players: readonly Player[], allowed: Allowed): readonly Pair<Place>[] | null {
  return perfectMatching(placesFor(players), allowed);
}

export function uncolouredPairingOf(pairs: readonly Pair<Place>[]): UncolouredPairing {
  const alone = pairs.find((pair) => pair.includes(null));
  return { games: pairs.flatMap(([a, b]) => (a && b ? [[a, b] as const] : [])), bye: alone?.[0] ?? alone?.[1] ?? null };
}

/** Players who cannot all be given an opponent, in order of pairing numbers. */
export function strandedPlayers(players: readonly Player[], allowed: Allowed): DeadEnd['players'] {
  const groups = maximumMatching(placesFor(players), allowed)
    .oddGroups.map((group) => group.filter((place) => place !== null))
    .filter((group) => group.length > 0)
    .sort((a, b) => b.length - a.length);
  // There are two more odd groups than players who could pair with them, so one group can be left out of the answer. If
  // one is larger than all the others, it is the rest of the field and not the cause.
  const [largest, second] = groups;
  const concerned = largest && second && largest.length > second.length ? groups.slice(1) : groups;
  return concerned
    .flat()
    .sort((a, b) => a.number - b.number)
    .map((player) => player.id);
}
