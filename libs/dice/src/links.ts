import { otherSeat, SEATS, withSeat, type BySeat, type GameFact, type Seat } from '@scorebook/games-core';

/** A player's hash chain. Each link is the text whose SHA-256 is the one before it, back to the commitment. */
export interface Chain {
  readonly commitment: string;
  readonly last: string;
  /** How many of its links are in the record. */
  readonly used: number;
}

/** What one player put into a throw. */
export interface Part {
  readonly link: string;
  /** The commitment of its chain. */
  readonly chain: string;
  /** Its place in that chain, from 1. */
  readonly index: number;
  /** It was released before the roll was asked for. */
  readonly ahead: boolean;
}

/** A roll that has been asked for, and is not made yet. */
export interface Wait {
  /** Null for an opening roll, which nobody asks for. */
  readonly seat: Seat | null;
  readonly version: number;
  readonly at: string;
}

/** One use of the links: a roll, or an opening roll with its repeats after a tie. */
export interface Throw {
  /** The number of its first roll. */
  readonly from: number;
  /** The match's versions when it was asked for, and when it was made. */
  readonly askedAt: number;
  readonly madeAt: number;
  readonly parts: BySeat<Part | null>;
  /** Who had a chain, and gave no link. */
  readonly without: readonly Seat[];
}

export interface Links {
  readonly chains: BySeat<Chain | null>;
  /** For the next throw. */
  readonly held: BySeat<Part | null>;
  /** Who may not add to the next throw, since they could pick their link knowing the other's. */
  readonly barred: BySeat<boolean>;
  readonly wait: Wait | null;
  /** The number of the next roll, from 0. */
  readonly next: number;
  /** The dice of the roll before `next`, as "5-3". */
  readonly rolled: string | null;
  readonly latest: Throw | null;
  /** The version at which a chain or the server's seed was last replaced. */
  readonly changedAt: number;
}

interface DomainEvent<Type extends string, Data> {
  readonly type: Type;
  readonly data: Data;
}

export type LinkEvent =
  | DomainEvent<'match.dice-chained', { readonly seat: Seat; readonly chain: string }>
  | DomainEvent<'match.dice-asked', { readonly seat: Seat | null; readonly link: string | null }>
  | DomainEvent<'match.dice-linked', { readonly seat: Seat; readonly link: string; readonly ahead: boolean }>
  | DomainEvent<'match.dice-mixed', { readonly from: number; readonly without: readonly Seat[] }>;

/** The server makes no roll without a link before it has waited this long for it. */
export const PATIENCE_MS = 3000;

const UNSPENT = { held: [null, null], barred: [false, false] } as const;

export const NO_LINKS: Links = {
  ...UNSPENT,
  chains: [null, null],
  wait: null,
  next: 0,
  rolled: null,
  latest: null,
  changedAt: 0,
};

export function isLinkEvent(event: { readonly type: string }): event is LinkEvent {
  return /^match\.dice-(chained|asked|linked|mixed)$/.test(event.type);
}

export function hasChains({ chains }: Links): boolean {
  return chains[0] !== null || chains[1] !== null;
}

/** Whether the next throw needs a link of this seat that has not come. */
export function owesLink({ chains, held, barred }: Links, seat: Seat): boolean {
  return chains[seat] !== null && !held[seat] && !barred[seat];
}

/** Only the player who is kept waiting may give up on a link. The other could use that to pick between two rolls. */
export function mayRollWithout(links: Links, seat: Seat): boolean {
  return links.wait !== null && owesLink(links, otherSeat(seat));
}

export function seatKeptWaiting(links: Links): Seat | null {
  return SEATS.find((seat) => mayRollWithout(links, seat)) ?? null;
}

export function withChain(links: Links, seat: Seat, commitment: string): Links {
  return { ...links, chains: withSeat(links.chains, seat, { commitment, last: commitment, used: 0 }) };
}

function withLink(links: Links, seat: Seat, link: string, ahead: boolean): Links {
  const chain = links.chains[seat];
  if (!chain) throw new Error('A link was recorded for a player without a chain');
  return {
    ...links,
    chains: withSeat(links.chains, seat, { ...chain, last: link, used: chain.used + 1 }),
    held: withSeat(links.held, seat, { link, chain: chain.commitment, index: chain.used + 1, ahead }),
  };
}

function withBar(links: Links, seat: Seat): Links {
  return links.held[seat] ? links : { ...links, barred: withSeat(links.barred, seat, true) };
}

export function linksAfter(links: Links, { type, data }: LinkEvent, { version, at }: Omit<Wait, 'seat'>): Links {
  switch (type) {
    case 'match.dice-chained': {
      const changed = { ...withChain(links, data.seat, data.chain), changedAt: version };
      return links.wait || links.held[otherSeat(data.seat)] ? withBar(changed, data.seat) : changed;
    }
    case 'match.dice-asked': {
      const { seat, link } = data;
      const asked = { ...links, wait: { seat, version, at } };
      if (seat === null) return asked;
      return link === null ? withBar(asked, seat) : withLink(asked, seat, link, false);
    }
    case 'match.dice-linked':
      return withLink(links, data.seat, data.link, data.ahead);
    case 'match.dice-mixed': {
      const latest = { ...data, askedAt: links.wait?.version ?? version, madeAt: version, parts: links.held };
      return { ...links, ...UNSPENT, wait: null, latest };
    }
  }
}

/** The server chose its new seed knowing the links that it held, so the next throw needs fresh ones. */
export function linksAfterNewSeed(links: Links, { version, at }: Omit<Wait, 'seat'>): Links {
  return { ...links, ...UNSPENT, wait: links.wait && { ...links.wait, version, at }, changedAt: version };
}

export function linksAfterFact(links: Links, fact: GameFact): Links {
  const { n, dice } = fact as { readonly n?: number; readonly dice?: readonly number[] };
  // A takeback plays the earlier facts again.
  return n === undefined || !dice || n < links.next ? links : { ...links, next: n + 1, rolled: dice.join('-') };
}
