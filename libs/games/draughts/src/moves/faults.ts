import type { Refused } from '@scorebook/games-core';
import type { Route, Square } from '../board/geometry';
import { EMPTY, KING, PARACHUTIST, WHITE } from '../board/pieces';
import { topOn, type Position } from '../board/position';
import { endOf, nameOf, rayTowards, startOf } from '../board/squares';
import { refuse } from '../refusals';
import { CaptureSearch } from './capture-search';
import { fits, spell } from './notation';
import { routeAlong } from './routes';

function pathFault(position: Position, path: readonly Square[]): Refused {
  const { geometry, turn } = position;
  const [from, to] = [startOf({ path }), endOf({ path })];
  const square = nameOf(geometry, from);
  const piece = topOn(position, from);
  if (piece & PARACHUTIST) return refuse('parachutist-waits', { square });
  if (to !== from && topOn(position, to) !== EMPTY) return refuse('square-occupied', { square: nameOf(geometry, to) });
  const ray = rayTowards(geometry, from, to);
  const isBackward = ray !== undefined && (turn === WHITE ? ray.rise < 0 : ray.rise > 0);
  const mayGoBack = piece & KING || (geometry.variant.menCaptureBackward && ray?.squares[0] !== to);
  return isBackward && !mayGoBack
    ? refuse('man-moves-forward', { square })
    : refuse('out-of-reach', { from: square, to: nameOf(geometry, to) });
}

/** The path ends on one of the route's stops, or behind one of its victims where no further jump is to be had. */
function stopsShortOf(route: Route, { path, taken }: Route): boolean {
  const isStart = taken.length === path.length - 1 && taken.every((square, leg) => square === route.taken[leg]);
  if (isStart) return taken.length < route.taken.length;
  return route.path.slice(2, -1).some((_, leg) => fits({ ...route, path: route.path.slice(0, leg + 3) }, path));
}

function captureFault(position: Position, legal: readonly Route[], path: readonly Square[]): Refused {
  const { geometry } = position;
  const from = startOf({ path });
  const capturers = [...new Set(legal.map(startOf))];
  const squares = capturers.map((square) => nameOf(geometry, square)).join(' / ');
  const written = routeAlong(position, path);
  const landsOnPiece = endOf(written) !== from && topOn(position, endOf(written)) !== EMPTY;

  const longer = legal.find((route) => startOf(route) === from && stopsShortOf(route, written));
  if (longer && !landsOnPiece) return refuse('capture-goes-on', { move: spell(geometry, longer) });
  const own = new CaptureSearch(position).from(from).routes;
  if (own.some((route) => fits(route, path) || (!landsOnPiece && stopsShortOf(route, written))))
    return geometry.variant.choice === 'king-first'
      ? refuse('king-must-capture', { squares })
      : refuse('capture-most', { most: legal[0]?.taken.length ?? 0, squares });
  return capturers.includes(from) && written.taken.length > 0
    ? pathFault(position, path)
    : refuse('capture-compulsory', { squares });
}

/** Why a path that fits none of the `legal` routes cannot be played. */
export function faultOf(position: Position, legal: readonly Route[], path: readonly Square[]): Refused {
  const from = startOf({ path });
  const square = nameOf(position.geometry, from);
  const piece = topOn(position, from);
  if (piece === EMPTY) return refuse('empty-square', { square });
  if (!(piece & position.turn)) return refuse('opponents-piece', { square });
  return legal[0]?.taken.length ? captureFault(position, legal, path) : pathFault(position, path);
}
