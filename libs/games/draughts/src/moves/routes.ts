import type { Route, Square } from '../board/geometry';
import { EMPTY, KING, opponent, WHITE } from '../board/pieces';
import { columnOn, topOn, type Position } from '../board/position';
import { rayTowards, reachFrom, startOf } from '../board/squares';
import { CaptureSearch, openJump } from './capture-search';

function choose(position: Position, captures: Route[]): Route[] {
  const { choice } = position.geometry.variant;
  if (choice === 'free' || captures.length === 1) return captures;
  if (choice === 'king-first') {
    const byKings = captures.filter((route) => topOn(position, startOf(route)) & KING);
    return byKings.length > 0 ? byKings : captures;
  }
  const most = captures.reduce((longest, { taken }) => Math.max(longest, taken.length), 0);
  return captures.filter(({ taken }) => taken.length === most);
}

/** These two are reused from one position to the next, which is cheaper than growing new lists. */
const steps: Route[] = [];
const movers = /* @__PURE__ */ new Uint8Array(64 + 1);

/** Puts the mover's squares in `movers` and counts them. It has no branch, since a processor could not predict one. */
function gatherMovers({ tops, turn }: Position): number {
  let count = 0;
  for (let square = 0; square < tops.length; square++) {
    movers[count] = square;
    count += ((tops[square] ?? EMPTY) & turn) >> (turn - WHITE);
  }
  return count;
}

/** Every way to move: the captures that the variant's choice allows if there are any, and otherwise the steps. */
export function legalRoutes(position: Position): Route[] {
  const { geometry, tops, turn } = position;
  const enemy = opponent(turn);
  let stepCount = 0;
  let search: CaptureSearch | undefined;
  for (let index = 0, count = gatherMovers(position); index < count; index++) {
    const square = movers[index] ?? 0;
    const piece = tops[square] ?? EMPTY;
    for (let step = reachFrom(geometry, piece, square).firstStep; step;) {
      const met = tops[step.to] ?? EMPTY;
      if (met === EMPTY) {
        if (step.route) steps[stepCount++] = step.route;
        step = step.ifFree;
      } else if (met & enemy && tops[step.behind] === EMPTY) {
        search = (search ?? new CaptureSearch(position)).from(square);
        break;
      } else step = step.ifBlocked;
    }
  }
  return search ? choose(position, search.routes) : steps.slice(0, stepCount);
}

export function mustCapture({ geometry, tops, turn }: Position): boolean {
  return tops.some(
    (piece, square) => piece & turn && openJump(tops, reachFrom(geometry, piece, square).firstJump, opponent(turn)),
  );
}

/** The route with just this path, if it is legal. It is searched for, since `legal` need not hold every route. */
export function exactRoute(position: Position, legal: readonly Route[], path: readonly Square[]): Route | undefined {
  const [model] = legal;
  const from = startOf({ path });
  if (!model || !legal.some((route) => startOf(route) === from)) return undefined;
  if (model.taken.length === 0)
    return path.length === 2 ? legal.find((step) => startOf(step) === from && step.path[1] === path[1]) : undefined;
  const [route] = new CaptureSearch(position, path).from(from).routes;
  return route?.path.length === path.length && choose(position, [model, route]).includes(route) ? route : undefined;
}

/** What a path passes over, without judging it. */
export function routeAlong(position: Position, path: readonly Square[]): Route {
  const taken: Square[] = [];
  const isOccupied = (square: Square): boolean =>
    square !== path[0] && columnOn(position, square).length > taken.filter((earlier) => earlier === square).length;
  path.slice(1).forEach((to, leg) => {
    const squares = rayTowards(position.geometry, path[leg] ?? to, to)?.squares ?? [];
    const victim = squares.slice(0, squares.indexOf(to)).find(isOccupied);
    if (victim !== undefined) taken.push(victim);
  });
  return { path, taken };
}
