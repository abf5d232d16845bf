import type { MatchState } from '@scorebook/domain';
import { levelOf, otherSeat, SEATS, type Level, type Seat } from '@scorebook/games-core';

export interface Sides {
  /** The computer's. */
  readonly seat: Seat;
  readonly level: Level;
  readonly member: string;
}

/** Undefined for a match that is no practice. */
export function sidesOf({ players }: Pick<MatchState, 'players'>): Sides | undefined {
  return SEATS.flatMap((seat) => {
    const level = levelOf(players[seat]);
    return level ? { seat, level, member: players[otherSeat(seat)] } : [];
  })[0];
}
