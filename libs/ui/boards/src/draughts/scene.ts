import type { DraughtsBoard, DraughtsRoute } from '@scorebook/draughts';
import type { Pieces } from '../grid/grid';
import { STILL, type Motion } from '../grid/motion';
import { beginsWith } from './routes';

/** What the board shows: a position, and the route that led to it. */
export interface Scene {
  readonly pieces: Pieces;
  readonly route: DraughtsRoute | null;
  /** The route is a capture that is still being entered, and its victims have not left yet. */
  readonly partial: boolean;
}

export function sceneOf({ pieces, lastMove }: DraughtsBoard, entered: DraughtsRoute): Scene {
  const [start, ...landings] = entered.path;
  const here = landings.at(-1);
  if (start === undefined || here === undefined) return { pieces, route: lastMove, partial: false };
  const { [start]: mover = '', ...others } = pieces;
  return { pieces: { ...others, [here]: mover }, route: entered, partial: true };
}

function travel(before: Pieces, after: Pieces, { path, taken }: DraughtsRoute, done: number): Motion | null {
  const rest = path.slice(done);
  const piece = before[rest[0] ?? ''];
  const changed = Object.keys({ ...before, ...after }).filter((square) => before[square] !== after[square]);
  const explained = changed.every((square) => path.includes(square) || taken.includes(square));
  if (!piece || rest.length < 2 || !after[rest.at(-1) ?? ''] || !explained) return null;

  const leavers = [...new Set(taken)].flatMap((square) => {
    const victim = before[square];
    const hop = Math.max(0, taken.lastIndexOf(square) - done);
    return victim && square !== rest[0] && changed.includes(square) ? [{ piece: victim, square, hop }] : [];
  });
  return { travellers: [{ piece, path: rest }], leavers };
}

/** Forwards along the new route, from wherever its entry had got to, or else backwards along the old one. */
export function motionBetween(before: Scene, after: Scene): Motion {
  const entered = before.partial ? (before.route?.path ?? []) : [];
  const forwards =
    after.route && beginsWith(after.route.path, entered)
      ? travel(before.pieces, after.pieces, after.route, Math.max(0, entered.length - 1))
      : null;
  if (forwards || !before.route) return forwards ?? STILL;

  const kept = after.partial ? (after.route?.path.length ?? 1) - 1 : 0;
  const retreat = { path: before.route.path.slice(kept).toReversed(), taken: before.route.taken };
  const backwards = travel(before.pieces, after.pieces, retreat, 0);
  return backwards ? { ...backwards, leavers: [] } : STILL;
}
