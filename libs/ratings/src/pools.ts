import { sortKeyOf, SPEEDS, type PlayOrder, type Pool, type Speed } from '@scorebook/domain';

export interface RatingPool extends Pool {
  readonly speed?: Speed;
}

/** The pool of one speed is a part of its variant's, which has all matches. */
export function poolKey({ kind, variant, speed }: RatingPool): string {
  return speed ? `${kind}/${variant}/${speed}` : `${kind}/${variant}`;
}

export function poolOf(key: string): RatingPool {
  const [kind = '', variant = '', part] = key.split('/');
  const speed = SPEEDS.find((each) => each === part);
  return { kind, variant, ...(speed && { speed }) };
}

/** The key of the pool that has the matches of all speeds. */
export function overallKey({ kind, variant }: Pool): string {
  return poolKey({ kind, variant });
}

function digits(value: number, width: number): string {
  return String(value).padStart(width, '0');
}

/**
 * A result's turn: a key that sorts in the order of play. It goes by date, and then by position in the log. Matches
 * with a `PlayOrder`, such as imported ones, come after the others of their date, in that order.
 */
export function turnAt(playedOn: string, position: number, order: PlayOrder | null): string {
  const place = order && [
    digits(order.round, 4),
    digits(order.second, 6),
    digits(order.depth ?? 0, 6),
    digits(order.tie[0], 12),
    digits(order.tie[1], 12),
    order.tie[2],
  ];
  return `${sortKeyOf(playedOn)} ${place ? `o${place.join('')}` : ''}${digits(position, 15)}`;
}

/** A day, a month, a year or `UNDATED`. */
export function dayOfTurn(turn: string): string {
  return turn.slice(0, turn.indexOf(' '));
}

/** A month, or a year for a result that has no month. It sorts before its turns, and after all earlier ones. */
export function monthOfTurn(turn: string): string {
  return dayOfTurn(turn).slice(0, 7);
}

/** Sorts after every turn of that date, and before the days of a month or a year. A bare date sorts before its turns. */
export function endOfDay(day: string): string {
  return `${day} ~`;
}

export const FIRST_TURN = '';
export const LAST_TURN = '~';
