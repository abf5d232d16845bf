import type { Action, Match, MatchVersion } from '@scorebook/contracts';
import {
  linkAction,
  needsNewChain,
  nextOffer,
  withRelease,
  type Offer,
  type Release,
  type Situation,
} from '@scorebook/dice/browser';
import { NO_LINKS, owesLink } from '@scorebook/dice/links';
import type { Seat } from '@scorebook/games-core';
import { writeMinimal } from '@scorebook/ui-api';
import { KeptDice } from '@scorebook/ui-audit';
import type { QueryClient } from '@tanstack/react-query';
import { boardQuery, readAgain, untilShown } from '../live/board-query';
import { awaitedRoll } from './takes-part';

/** By match, so that a press on Roll joins the change of chain that the page has begun by itself. */
const renewals = new Map<string, Promise<void>>();

export function firstChain(match: Match, seat: Seat): string {
  return new KeptDice(match.id, match.players[seat]).newChain(null);
}

/** Sends one player's chains and links. Each link is written down before it leaves. */
export class LinkGiver {
  readonly kept: KeptDice;

  constructor(
    private readonly client: QueryClient,
    private readonly first: Match,
    readonly seat: Seat,
  ) {
    this.kept = new KeptDice(first.id, first.players[seat]);
  }

  /** As the board now has it. */
  get match(): Match {
    return this.client.getQueryData(boardQuery(this.first.id).queryKey)?.match ?? this.first;
  }

  situationIn({ dice }: Match): Situation {
    const { seat, kept } = this;
    const links = dice?.links ?? NO_LINKS;
    const own = links.chains[seat];
    return {
      links,
      seat,
      seed: dice?.commitments.at(-1) ?? '',
      memory: kept.memory,
      chain: own && kept.chain(own.commitment),
    };
  }

  renewChain(): Promise<void> {
    const { id } = this.first;
    const renewal = renewals.get(id) ?? this.commitIfNeeded().finally(() => renewals.delete(id));
    renewals.set(id, renewal);
    return renewal;
  }

  /** For a roll that somebody else has asked for, or ahead of the next. */
  async release(match: Match, cause: Release['cause']): Promise<void> {
    const offer = this.take(match, cause);
    if (offer) await this.post(match, linkAction(offer, match.dice?.links?.next ?? 0));
  }

  /** Asks for the player's own roll, and gives the dice a moment to arrive, so that the controls do not flicker. */
  async roll(shown: Match, thinkMs?: number): Promise<MatchVersion> {
    if (awaitedRoll(shown)) return this.post(shown, { type: 'roll' }, thinkMs);
    let match = shown;
    if (needsNewChain(this.situationIn(match))) {
      await this.renewChain();
      // Another device may have rolled meanwhile.
      const now = this.match;
      if (now.steps.length === shown.steps.length && !awaitedRoll(now)) match = now;
    }
    const link = this.take(match, 'own-roll')?.link;
    const done = await this.post(match, { type: 'roll', ...(link && { link }) }, thinkMs);
    await untilShown(this.client, done);
    if (awaitedRoll(this.match)) await untilShown(this.client, { ...done, version: this.match.version + 1 });
    return done;
  }

  private take(match: Match, cause: Release['cause']): Offer | null {
    const situation = this.situationIn(match);
    const offer = owesLink(situation.links, this.seat) ? nextOffer(situation, cause) : null;
    if (offer) this.kept.change((memory) => withRelease(memory, situation.links.next, offer.release));
    return offer;
  }

  /** Reads the match first: a tab that lags behind another would take its own chain for spent. */
  private async commitIfNeeded(): Promise<void> {
    await readAgain(this.client, this.first.id);
    const { match } = this;
    const situation = this.situationIn(match);
    if (match.result || !needsNewChain(situation)) return;
    const chain = this.kept.newChain(situation.links.chains[this.seat]?.commitment ?? null);
    await untilShown(this.client, await this.post(match, { type: 'chain', chain }));
  }

  private post({ id, players, version }: Match, action: Action, thinkMs?: number): Promise<MatchVersion> {
    const body = { player: players[this.seat], version, action, thinkMs };
    return writeMinimal('POST /matches/{id}/actions', { path: { id }, body, keepalive: action.type === 'link' });
  }
}
