import type { Geometry, Route, Square } from '../board/geometry';
import type { Position } from '../board/position';
import { endOf, nameOf, readSquares, startOf } from '../board/squares';
import type { DraughtsRoute } from '../model';
import { routeAlong } from './routes';

const SEPARATOR = /\s*[-–x×:]\s*|\s+/i;
/** As in `c3d4`. */
const RUN_TOGETHER = /(\d)(?=[a-j])/gi;

export function namedRoute(geometry: Geometry, { path, taken }: Route): DraughtsRoute {
  const name = (square: Square): string => nameOf(geometry, square);
  return { path: path.map(name), taken: taken.map(name) };
}

/** The recorded spelling: the start and every landing square. */
export function spell(geometry: Geometry, route: Route): string {
  return namedRoute(geometry, route).path.join(route.taken.length > 0 ? 'x' : '-');
}

/** The squares of a typed move, or null. The signs between them are ignored, since people mix them up. */
export function writtenSquares(text: string): string[] | null {
  const names = text.trim().replace(RUN_TOGETHER, '$1 ').split(SEPARATOR);
  return names.length > 1 && names.every((name) => /^[a-z]?\d+$/i.test(name)) ? names : null;
}

export function recordedRoute(position: Position, move: string): Route {
  const path = readSquares(position.geometry, move.split(/[-x]/));
  if (!path.ok) throw new Error(`The recorded move ${move} cannot be read: ${path.refusal.code}`);
  return routeAlong(position, path.value);
}

/** Whether a route has the ends of a written path, and its other squares in order. */
export function fits(route: Route, path: readonly Square[]): boolean {
  if (startOf(route) !== startOf({ path }) || endOf(route) !== endOf({ path })) return false;
  let wanted = 1;
  for (const square of route.path.slice(1, -1)) if (wanted < path.length - 1 && square === path[wanted]) wanted++;
  return wanted === path.length - 1;
}
