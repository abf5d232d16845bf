import { otherSeat, type GameAction, type Seat } from '@scorebook/games-core';
import { owesLink, type Links } from './links';
import type { DiceMemory, Release } from './memory';

/** A match's dice as one player's device finds them. */
export interface Situation {
  readonly links: Links;
  readonly seat: Seat;
  /** The commitment to the server's seed. */
  readonly seed: string;
  readonly memory: DiceMemory;
  /** The whole of the seat's chain, if this device made it. */
  readonly chain: readonly string[] | null;
}

export interface Offer {
  readonly link: string;
  readonly release: Release;
}

/** Says whether the link first left before its roll was asked for, since it may arrive after that all the same. */
export function linkAction({ link, release }: Offer, n: number): GameAction {
  return { type: 'link', link, n, ahead: typeof release.cause !== 'number' };
}

function opposingChain({ chains, held, barred }: Links, seat: Seat): string | null {
  const other = otherSeat(seat);
  return held[other]?.chain ?? (barred[other] ? null : (chains[other]?.commitment ?? null));
}

/**
 * The seat's next link, if this device has one that is still good. A link that has left once may be known to the server,
 * so it goes again only for the very same roll: after a lost request, but not after a restore or a roll without it.
 */
export function nextOffer({ links, seat, seed, memory, chain }: Situation, cause: Release['cause']): Offer | null {
  const own = links.chains[seat];
  const link = own && chain?.[own.used + 1];
  if (!own || !link) return null;
  const release = { chain: own.commitment, index: own.used + 1, seed, against: opposingChain(links, seat), cause };
  if ((memory.spent[own.commitment] ?? 0) < release.index) return { link, release };
  const earlier = memory.released[links.next];
  const same =
    earlier?.chain === release.chain &&
    earlier.index === release.index &&
    earlier.seed === seed &&
    (release.against === null || release.against === earlier.against);
  return same ? { link, release: earlier } : null;
}

/** Whether the seat's next link has to come from a new chain. While a link is held, that can wait. */
export function needsNewChain(situation: Situation): boolean {
  const { links, seat } = situation;
  return (links.chains[seat] === null || owesLink(links, seat)) && nextOffer(situation, 'ahead') === null;
}
