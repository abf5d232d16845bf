import { writeFen } from '../board/fen';
import type { Route } from '../board/geometry';
import { positionAfter, type Position } from '../board/position';

/** A move: the routes that give one position. */
export interface Outcome {
  /** The route that stands for them all. */
  readonly route: Route;
  readonly routes: readonly Route[];
  readonly after: Position;
  readonly fen: string;
}

export function outcomesOf(position: Position, routes: readonly Route[]): Outcome[] {
  const outcomes = new Map<string, Outcome & { readonly routes: Route[] }>();
  for (const route of routes) {
    const after = positionAfter(position, route);
    const fen = writeFen(after);
    const known = outcomes.get(fen);
    if (known) known.routes.push(route);
    else outcomes.set(fen, { route, routes: [route], after, fen });
  }
  return [...outcomes.values()];
}
