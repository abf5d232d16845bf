import type { Terms } from './rules';

/** The players from the top down. */
export type Order = readonly string[];

/** Those between make room. A place beyond either end is that end. */
export function movedTo(order: Order, player: string, index: number): Order {
  const from = order.indexOf(player);
  return from < 0 ? order : order.toSpliced(from, 1).toSpliced(Math.max(index, 0), 0, player);
}

export interface Meeting {
  readonly challenger: string;
  readonly defender: string;
  /** For the challenger. */
  readonly outcome: 'win' | 'draw' | 'loss';
}

/** A result applies to the rungs as they stand, so a challenger who is by now the higher does not move. */
export function afterMeeting(
  order: Order,
  { challenger, defender, outcome }: Meeting,
  { onWin, onDraw }: Pick<Terms, 'onWin' | 'onDraw'>,
): Order {
  const [own, target] = [order.indexOf(challenger), order.indexOf(defender)];
  if (target < 0 || own < target || outcome === 'loss') return order;
  if (outcome === 'win')
    return onWin === 'swap' ? order.with(target, challenger).with(own, defender) : movedTo(order, challenger, target);
  if (onDraw === 'stay') return order;
  return movedTo(order, challenger, onDraw === 'below' ? target + 1 : Math.max(own - 1, target + 1));
}
