import type { BoardRules, GameAction, GameFact } from './game';
import { otherSeat, withSeat, type BySeat, type Seat } from './seat';

/** Where the players of a friendly stand on taking back a move. The server and a live board both work it out. */
export interface Takebacks {
  /** Who has a move that can still be taken back. */
  readonly open: BySeat<boolean>;
  /** Who has asked in this position. Each may ask once, so that asking cannot be used to pester. */
  readonly asked: BySeat<boolean>;
  /** Whose request awaits an answer. */
  readonly offer: Seat | null;
}

const NEITHER: BySeat<boolean> = [false, false];

export const NO_TAKEBACKS: Takebacks = { open: NEITHER, asked: NEITHER, offer: null };

/** A move lets a request lapse. Any other change of the position, such as a roll, makes all earlier moves final. */
export function takebacksAfter(rules: BoardRules, takebacks: Takebacks, fact: GameFact): Takebacks {
  if (!rules.changesPosition(fact)) return takebacks;
  const mover = rules.moverOf(fact);
  return mover === null ? NO_TAKEBACKS : { open: withSeat(takebacks.open, mover, true), asked: NEITHER, offer: null };
}

export function takebackActions({ open, asked, offer }: Takebacks, seat: Seat): GameAction[] {
  if (offer === otherSeat(seat)) return [{ type: 'accept-takeback' }, { type: 'decline-takeback' }];
  return open[seat] && !asked[seat] ? [{ type: 'offer-takeback' }] : [];
}
