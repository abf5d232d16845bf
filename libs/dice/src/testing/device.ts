import type { GameAction, Seat } from '@scorebook/games-core';
import { chainFrom } from '../chain';
import { linkAction, needsNewChain, nextOffer, type Situation } from '../keeper';
import { owesLink, type Links } from '../links';
import { BLANK_MEMORY, withRelease, type DiceMemory, type Release } from '../memory';

interface Shown {
  readonly dice: { readonly commitments: readonly string[]; readonly links?: Links } | null;
}

/** A player's browser without its page: it keeps chains and a memory, and gives the actions that carry them. */
export class Device {
  memory: DiceMemory = BLANK_MEMORY;
  readonly chains = new Map<string, string[]>();

  constructor(
    readonly seat: Seat,
    private readonly secret: () => string,
  ) {}

  situation({ dice }: Shown): Situation {
    const links = dice!.links!;
    const chain = this.chains.get(links.chains[this.seat]?.commitment ?? '') ?? null;
    return { links, seat: this.seat, seed: dice!.commitments.at(-1)!, memory: this.memory, chain };
  }

  needsNewChain(match: Shown) {
    return needsNewChain(this.situation(match));
  }

  commit(type: 'ready' | 'chain' = 'chain'): GameAction {
    const chain = chainFrom(this.secret());
    this.chains.set(chain[0]!, chain);
    return { type, chain: chain[0] };
  }

  roll(match: Shown): GameAction {
    return {
      type: 'roll',
      link: owesLink(match.dice!.links!, this.seat) ? this.take(match, 'own-roll')?.link : undefined,
    };
  }

  link(match: Shown): GameAction {
    const { wait, next } = match.dice!.links!;
    return linkAction(this.take(match, wait?.version ?? 'ahead')!, next);
  }

  private take(match: Shown, cause: Release['cause']) {
    const situation = this.situation(match);
    const offer = nextOffer(situation, cause);
    if (offer) this.memory = withRelease(this.memory, situation.links.next, offer.release);
    return offer;
  }
}
