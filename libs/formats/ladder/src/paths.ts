import { isUndoable } from './book';
import type { Turn } from './history';
import type { Position } from './position';

/** `displaced` is a move that someone else's step caused. `unplayed` is a game that neither side turned up for. */
export type Cause =
  'started' | 'joined' | 'left' | 'won' | 'drew' | 'lost' | 'unplayed' | 'idleness' | 'refusal' | 'set' | 'displaced';

export interface PathStep {
  /** 0 for the start. */
  readonly step: number;
  readonly day: string;
  readonly cause: Cause;
  /** Null while off the ladder. */
  readonly from: number | null;
  readonly to: number | null;
  /** The opponent, or the player whose step it was. */
  readonly other: string | null;
  readonly game: string | null;
  readonly forfeit: boolean;
  readonly undoable: boolean;
}

const CAUSES = { win: ['won', 'lost'], draw: ['drew', 'drew'], loss: ['lost', 'won'] } as const;
const PLAIN = { other: null, game: null, forfeit: false, undoable: false };

/** Whose step it is. That of a game is the challenger's. */
export function ownerOf({ step }: Turn): string {
  return step.type === 'game' ? step.challenge.challenger : step.player;
}

/** What the turn was for this player. Null if it left them alone. */
export function pathStepOf(turn: Turn, player: string): PathStep | null {
  const { step, meeting, before, after } = turn;
  const [from, to] = [before.indexOf(player) + 1 || null, after.indexOf(player) + 1 || null];
  const move = { ...PLAIN, step: step.number, day: step.day, from, to };
  if (step.type === 'game') {
    const { challenger, defender } = step.challenge;
    const side = player === challenger ? 0 : player === defender ? 1 : null;
    if (side !== null) {
      const cause = meeting ? CAUSES[meeting.outcome][side] : 'unplayed';
      return { ...move, cause, other: side ? challenger : defender, game: step.game, forfeit: !!meeting?.forfeit };
    }
  } else if (step.player === player) return { ...move, cause: step.type, undoable: isUndoable(step) };
  return from === to ? null : { ...move, cause: 'displaced', other: ownerOf(turn) };
}

/** The earliest first. */
export function pathOf({ book: { start }, turns }: Position, player: string): PathStep[] {
  const to = start.order.indexOf(player) + 1;
  const first: PathStep[] = to === 0 ? [] : [{ ...PLAIN, step: 0, day: start.day, cause: 'started', from: null, to }];
  return [...first, ...turns.flatMap((turn) => pathStepOf(turn, player) ?? [])];
}
