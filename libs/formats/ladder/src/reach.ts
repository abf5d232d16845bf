import type { Refused } from '@scorebook/games-core';
import { involves, type Challenge } from './book';
import type { DatedMeeting, Position } from './position';
import { refuse } from './refusals';

/** Why someone within reach cannot be challenged now. */
export type Obstacle = 'busy' | 'rematch';

export function openChallengeOf({ book }: Position, player: string): Challenge | undefined {
  return book.open.find((challenge) => involves(challenge, player));
}

/** From the top down. Those who are away are not counted. */
export function withinReach({ order, away, terms }: Position, player: string): string[] {
  const above = order.slice(0, Math.max(order.indexOf(player), 0)).filter((each) => !away.has(each));
  return terms.reach === 0 ? above : above.slice(-terms.reach);
}

function isIn({ challenger, defender }: DatedMeeting, player: string): boolean {
  return challenger === player || defender === player;
}

function isEarlyRematch({ meetings, terms, order, away }: Position, pair: readonly string[], day: string): boolean {
  if (terms.rechallenge === 'at-once') return false;
  const last = meetings.findLast((meeting) => pair.every((player) => isIn(meeting, player)));
  if (!last) return false;
  if (terms.rechallenge === 'next-day') return last.day >= day;
  // Two who have nobody else to play would wait for ever.
  return order.length - away.size > 2 && meetings.findLast((each) => pair.some((one) => isIn(each, one))) === last;
}

export function obstacleTo(position: Position, challenger: string, defender: string, day: string): Obstacle | null {
  if (openChallengeOf(position, defender)) return 'busy';
  return isEarlyRematch(position, [challenger, defender], day) ? 'rematch' : null;
}

/** Each refusal names the rungs that the challenger could challenge instead. */
export function checkChallenge(position: Position, challenger: string, defender: string, day: string): Refused | null {
  const { order, away, terms } = position;
  const rungOf = (player: string): number => order.indexOf(player) + 1;
  if (challenger === defender) return refuse('challenge-to-self');
  if (rungOf(challenger) === 0) return refuse('challenger-not-on-ladder');
  if (away.has(challenger)) return refuse('challenger-away');
  const own = openChallengeOf(position, challenger);
  if (own) return refuse('challenger-busy', { day: own.lastDay });
  if (rungOf(challenger) === 1) return refuse('challenger-on-top');

  const reachable = withinReach(position, challenger);
  const free = reachable.filter((each) => !obstacleTo(position, challenger, each, day)).map(rungOf);
  const facts = { own: rungOf(challenger), rung: rungOf(defender), count: free.length, free: free.join(', ') };
  if (facts.rung === 0) return refuse('defender-not-on-ladder', facts);
  if (facts.rung > facts.own) return refuse('defender-below', facts);
  if (away.has(defender)) return refuse('defender-away', facts);
  if (!reachable.includes(defender)) return refuse('out-of-reach', { ...facts, reach: terms.reach });
  const busy = openChallengeOf(position, defender);
  if (busy) return refuse('defender-busy', { ...facts, day: busy.lastDay });
  if (!isEarlyRematch(position, [challenger, defender], day)) return null;
  return refuse(terms.rechallenge === 'next-day' ? 'rematch-today' : 'rematch-too-soon', facts);
}

/** White first. Where the defender chooses and has not, the challenger has White. */
export function seatsFor(
  { terms, meetings }: Position,
  { challenger, defender }: Challenge,
  chosenWhite: string | undefined,
): [string, string] {
  const last = meetings.findLast((each) => !each.forfeit && isIn(each, challenger) && isIn(each, defender));
  const turned = terms.firstMove === 'alternating' ? last?.white === challenger : chosenWhite === defender;
  return turned ? [defender, challenger] : [challenger, defender];
}
