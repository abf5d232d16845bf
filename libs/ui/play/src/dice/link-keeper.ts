import type { Match } from '@scorebook/contracts';
import { needsNewChain, withSight } from '@scorebook/dice/browser';
import { owesLink, PATIENCE_MS } from '@scorebook/dice/links';
import { otherSeat } from '@scorebook/games-core';
import { isTransient } from '@scorebook/ui-api';
import type { LinkGiver } from './link-giver';

const RETRY_MS = 1000;

/** Decides when a player's page gives a link or a new chain, without the player doing anything. */
export class LinkKeeper {
  /** Each step is tried once for a version of the match, unless the network fails. */
  private readonly tried = new Map<string, number>();
  /** A page takes the chain over once when the player comes to it. Two open devices would otherwise never stop. */
  private hasHadChain = false;
  private timer?: ReturnType<typeof setTimeout>;
  private stopped = false;

  constructor(private readonly giver: LinkGiver) {}

  /** Gives the function that stops it, which counts as leaving the page. */
  start(): () => void {
    const leave = (): void => this.tend({ leaving: true });
    const onVisibility = (): void => {
      if (!document.hidden) this.hasHadChain = false;
      this.tend();
    };
    this.stopped = false;
    addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', onVisibility);
    return () => {
      removeEventListener('pagehide', leave);
      document.removeEventListener('visibilitychange', onVisibility);
      leave();
      this.stopped = true;
      clearTimeout(this.timer);
    };
  }

  /** A hidden page counts as left, since a phone freezes it without further notice. */
  tend({ leaving = document.hidden, overdue }: { leaving?: boolean; overdue?: number } = {}): void {
    const { giver } = this;
    const { match, seat } = giver;
    const situation = giver.situationIn(match);
    const { links, chain } = situation;
    // The events of one commit can arrive apart, and the links are then spent before their roll is in.
    if (this.stopped || links.latest?.from === links.next) return;
    giver.kept.change((memory) => withSight(memory, links));
    if (match.phase !== 'play') return;
    this.hasHadChain ||= chain !== null;
    const { wait } = links;

    if (needsNewChain(situation)) {
      const elsewhere = links.chains[seat] !== null && chain === null;
      if (leaving && !(wait && !elsewhere)) return;
      if (!elsewhere || !this.hasHadChain || (wait && wait.version === overdue))
        return this.attempt('chain', match, () => giver.renewChain());
      // The other device has had its time by then, and the match must not stand still for it.
      if (wait) this.later(PATIENCE_MS, wait.version);
    } else if (owesLink(links, seat)) {
      if (wait) return this.attempt('link', match, () => giver.release(match, wait.version));
      // Never ahead of the player's own roll, for which they have to be here anyway.
      const opponentRolls = match.actionsBySeat[otherSeat(seat)].some(({ type }) => type === 'roll');
      if (opponentRolls && (leaving || match.timeControl?.type === 'days'))
        this.attempt('link', match, () => giver.release(match, 'ahead'));
    }
  }

  private attempt(step: string, { version }: Match, send: () => Promise<void>): void {
    if (this.tried.get(step) === version) return;
    this.tried.set(step, version);
    send().catch((error: unknown) => {
      if (!isTransient(error)) return;
      this.tried.delete(step);
      this.later(RETRY_MS);
    });
  }

  private later(delayMs: number, overdue?: number): void {
    clearTimeout(this.timer);
    if (!this.stopped) this.timer = setTimeout(() => this.tend({ overdue }), delayMs);
  }
}
