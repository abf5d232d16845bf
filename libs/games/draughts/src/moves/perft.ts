import type { Route } from '../board/geometry';
import { positionAfter, type Position } from '../board/position';
import { endOf, startOf } from '../board/squares';
import { outcomesOf } from './outcomes';
import { legalRoutes } from './routes';

/** Published perft figures count routes with the same start, end and outcome as one move. */
function countedRoutes(position: Position): readonly Route[] {
  const routes = legalRoutes(position);
  if (routes.length < 2 || routes[0]?.taken.length === 0 || routes.every(({ taken }) => taken.length < 2))
    return routes;
  const squares = position.tops.length;
  if (new Set(routes.map((route) => startOf(route) * squares + endOf(route))).size === routes.length) return routes;
  // Two kings can each capture the same pieces and return to their square. That is one position, but two moves.
  return outcomesOf(position, routes).flatMap((outcome) => [
    ...new Map(outcome.routes.map((route) => [startOf(route), route])).values(),
  ]);
}

export function countLeaves(position: Position, depth: number): number {
  if (depth === 0) return 1;
  const routes = countedRoutes(position);
  if (depth === 1) return routes.length;
  let leaves = 0;
  for (const route of routes) leaves += countLeaves(positionAfter(position, route), depth - 1);
  return leaves;
}
