import { ok, refuser, SEATS, type GameAction, type Result, type Seat } from '@scorebook/games-core';
import { follows, isHash } from './chain';
import { mayRollWithout, owesLink, type LinkEvent, type Links } from './links';
import type { English } from './messages';

const refuse = refuser<English, 'dice'>('dice', {
  'bad-chain': 'malformed',
  'chain-for-another': 'forbidden',
  'no-chains': 'rule',
  'false-link': 'rule',
  'link-too-early': 'conflict',
  'roll-awaited': 'conflict',
});

export interface Committer {
  /** The match is of a kind that mixes in links. */
  readonly allowed: boolean;
  /** The player acts, or their partner. An official who committed for them would know their links. */
  readonly inPerson: boolean;
}

export function readChain(chain: unknown, { allowed, inPerson }: Committer): Result<string> {
  if (!allowed) return refuse('no-chains');
  if (!inPerson) return refuse('chain-for-another');
  return isHash(chain) ? ok(chain) : refuse('bad-chain');
}

export function commitChain(links: Links, seat: Seat, given: unknown, committer: Committer): Result<LinkEvent[]> {
  const chain = readChain(given, committer);
  if (!chain.ok) return chain;
  const known = links.chains[seat]?.commitment === chain.value;
  return ok(known ? [] : [{ type: 'match.dice-chained', data: { seat, chain: chain.value } }]);
}

function nextLink({ chains }: Links, seat: Seat, link: unknown): Result<string> {
  return follows(link, chains[seat]?.last ?? '') ? ok(link) : refuse('false-link');
}

/**
 * A link that comes twice, as from a second tab, or after its roll, is let go without a word. So is one that was sent
 * ahead before its sender saw a new chain or seed, which may have been picked to suit it.
 */
export function releaseLink(links: Links, seat: Seat, action: GameAction, version: number): Result<LinkEvent[]> {
  const { link, n } = action;
  const ahead = action.ahead === true || !links.wait;
  if (typeof n !== 'number' || n > links.next) return refuse('link-too-early', { next: links.next });
  if (n < links.next || !owesLink(links, seat) || (ahead && version < links.changedAt)) return ok([]);
  const next = nextLink(links, seat, link);
  return next.ok ? ok([{ type: 'match.dice-linked', data: { seat, link: next.value, ahead } }]) : next;
}

/** The roller's link comes with the request or not at all, so that nobody sees their own roll and then holds it back. */
export function askForRoll(links: Links, seat: Seat, { link = null }: GameAction): Result<LinkEvent> {
  const given = link === null || !owesLink(links, seat) ? ok(null) : nextLink(links, seat, link);
  return given.ok ? ok({ type: 'match.dice-asked', data: { seat, link: given.value } }) : given;
}

export function isReadyToThrow(links: Links): boolean {
  return links.wait !== null && !SEATS.some((seat) => owesLink(links, seat));
}

export function mixed({ next, chains, held }: Links): LinkEvent {
  return {
    type: 'match.dice-mixed',
    data: { from: next, without: SEATS.filter((seat) => chains[seat] && !held[seat]) },
  };
}

/** All that play allows while a roll is awaited. */
export function rollWithout(links: Links, seat: Seat, { type }: GameAction): Result<LinkEvent> {
  return type === 'roll' && mayRollWithout(links, seat) ? ok(mixed(links)) : refuse('roll-awaited');
}

/** Whether the request was to roll without a link that has come since. */
export function wasOvertaken({ latest }: Links, { type }: GameAction, version: number): boolean {
  return type === 'roll' && latest !== null && version >= latest.askedAt && version < latest.madeAt;
}
