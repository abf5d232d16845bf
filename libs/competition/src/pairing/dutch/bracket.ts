import type { Player } from '../field';
import type { Place } from '../seating';
import { mayMeet } from './absolute-criteria';

/** A bracket, and everyone below it. Each list is in order of rank. */
export interface Bracket {
  /** The residents' score. */
  readonly score: number;
  readonly movedDown: readonly Player[];
  readonly residents: readonly Player[];
  /** The following scoregroup. */
  readonly next: readonly Player[];
  /** All below that. */
  readonly rest: readonly Player[];
  /** The score that the bye's receiver must have. */
  readonly byeScore: number;
}

export function membersOf(bracket: Bracket): Player[] {
  return [...bracket.movedDown, ...bracket.residents];
}

/** Two moved-down players never meet, here or further down. */
export function mayMeetFrom({ score }: Bracket, a: Player, b: Player): boolean {
  return (a.score <= score || b.score <= score) && mayMeet(a, b);
}

/** Whether both have at least this score. With a bracket's score, whether they are paired inside it. */
export function pairedWithin(score: number, player: Player, opponent: Place): opponent is Player {
  return opponent !== null && player.score >= score && opponent.score >= score;
}
