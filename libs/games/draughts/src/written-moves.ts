import type { Geometry, Route, Square } from './board/geometry';
import { endOf, nameOf, rayTowards, readSquares, startOf } from './board/squares';
import { playRoute, type DraughtsPlay } from './game/play';
import { fits, recordedRoute, spell } from './moves/notation';
import { outcomesOf } from './moves/outcomes';
import { exactRoute, legalRoutes } from './moves/routes';

export interface CandidateMove {
  /** The recorded spelling. */
  readonly move: string;
  readonly play: DraughtsPlay;
  /**
   * The written squares are the move's whole path. A single jump that shares its ends with a longer capture has no
   * other spelling, so a reader that is left with both should take this one.
   */
  readonly exact: boolean;
}

/**
 * The distinct legal moves that a file can mean by a list of squares, an exact one first. When there is none,
 * `draughtsRules.judge` tells why.
 */
export function candidateMoves(play: DraughtsPlay, squares: readonly string[]): CandidateMove[] {
  const { position } = play;
  const path = readSquares(position.geometry, squares);
  if (!path.ok || squares.length < 2) return [];
  const legal = legalRoutes(position);
  const exact = exactRoute(position, legal, path.value);
  const others = exact && squares.length > 2 ? [] : legal.filter((route) => fits(route, path.value));
  const routes = exact ? [exact, ...others.filter((route) => route.path.length > 2)] : others;
  const distinct = routes.length > 1 ? outcomesOf(position, routes).map(({ route }) => route) : routes;
  return distinct.map((route) => ({
    move: spell(position.geometry, route),
    play: playRoute(play, route),
    exact: route === exact,
  }));
}

/** Where a piece goes straight on, PDN has it land directly behind its victim. */
function standardPath(geometry: Geometry, { path, taken }: Route): Square[] {
  return path.map((landing, index) => {
    const [victim, next] = [taken[index - 1], path[index + 1]];
    if (victim === undefined || next === undefined) return landing;
    const ray = rayTowards(geometry, victim, landing);
    const goesStraight = ray?.direction === rayTowards(geometry, landing, next)?.direction;
    return goesStraight ? (ray?.squares[0] ?? landing) : landing;
  });
}

/** A recorded move as PDN 3.0 has it: by its ends, unless they fit two different moves. */
export function strictSpelling({ position }: DraughtsPlay, move: string, captureSign = 'x'): string {
  const { geometry } = position;
  const route = recordedRoute(position, move);
  if (route.taken.length === 0) return move;
  const ends = [startOf(route), endOf(route)];
  const rivals = legalRoutes(position).filter((other) => fits(other, ends));
  const path = outcomesOf(position, rivals).length > 1 ? standardPath(geometry, route) : ends;
  return path.map((square) => nameOf(geometry, square)).join(captureSign);
}
