import type { StageFixture } from '@scorebook/formats-core';
import type { Step } from './book';
import { afterMeeting, movedTo, type Meeting, type Order } from './moves';
import type { Terms } from './rules';

export interface DecidedMeeting extends Meeting {
  readonly forfeit: boolean;
  readonly white: string | null;
}

export interface Turn {
  readonly step: Step;
  /** Of a game, unless neither player turned up. */
  readonly meeting: DecidedMeeting | null;
  readonly before: Order;
  readonly after: Order;
}

function meetingOf(step: Step, fixtureOf: (id: string) => StageFixture | undefined): DecidedMeeting | null {
  if (step.type !== 'game') return null;
  const { result, players } = fixtureOf(step.game) ?? {};
  if (!result || !players || result.type === 'double-forfeit') return null;
  const { challenger, defender } = step.challenge;
  // A challenger has to earn the rung, so an award of ½–0 is at best a draw.
  const lost = result.winner === defender || result.losers?.includes(challenger);
  return {
    challenger,
    defender,
    outcome: result.winner === challenger ? 'win' : lost ? 'loss' : 'draw',
    forfeit: result.type === 'forfeit',
    white: players[result.reversed ? 1 : 0],
  };
}

function afterStep(order: Order, step: Step, meeting: Meeting | null, terms: Terms): Order {
  switch (step.type) {
    case 'joined':
      return [...order, step.player];
    case 'left':
      return order.filter((player) => player !== step.player);
    case 'game':
      return meeting ? afterMeeting(order, meeting, terms) : order;
    case 'idleness':
    case 'refusal':
      return movedTo(order, step.player, order.indexOf(step.player) + step.rungs);
    case 'set':
      return movedTo(order, step.player, step.rung - 1);
  }
}

/** Plays the steps through from this order, with the results as they now stand. */
export function replay(
  from: Order,
  steps: readonly Step[],
  terms: Terms,
  fixtureOf: (id: string) => StageFixture | undefined,
): Turn[] {
  let order = from;
  return steps.map((step) => {
    const [before, meeting] = [order, meetingOf(step, fixtureOf)];
    order = afterStep(before, step, meeting, terms);
    return { step, meeting, before, after: order };
  });
}
