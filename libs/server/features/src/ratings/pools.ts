import { chooseGame, type Pool } from '@scorebook/domain';
import { accepted } from '../platform/refusals';

export function poolKey({ kind, variant }: Pool): string {
  return `${kind}/${variant}`;
}

export function poolOf(key: string): Pool {
  const [kind = '', variant = ''] = key.split('/');
  return { kind, variant };
}

/** Refuses a game or variant that does not exist. */
export function knownPool(pool: Pool): string {
  const { settings } = accepted(chooseGame({ ...pool, length: 1 }));
  return poolKey({ kind: pool.kind, variant: settings.variant });
}

/** Text that sorts in the order of play: by day, and within a day by a position in the log. */
export function turnAt(day: string, position: number): string {
  return `${day} ${String(position).padStart(15, '0')}`;
}

export function dayOfTurn(turn: string): string {
  return turn.slice(0, 10);
}

/** Sorts after every turn of that day. A bare day sorts before them. */
export function endOfDay(day: string): string {
  return `${day}~`;
}

export const FIRST_TURN = '';
export const LAST_TURN = '~';
