import { legalRoutes, outcomesOf, type DraughtsPlay, type Position, type Route } from '@scorebook/draughts';
import type { Evaluator } from '../evaluation/evaluator';
import { WIN } from './scores';
import { Tree, type Continuation } from './tree';

export interface RootLine extends Continuation {
  readonly score: number;
}

export interface Effort {
  readonly depth: number;
  readonly lines: number;
  readonly isSpent: (nodes: number) => boolean;
}

export interface Deepened {
  readonly lines: readonly RootLine[];
  readonly depth: number;
  readonly nodes: number;
}

/** How far a score is expected to move from one depth to the next. */
const WINDOW = 25;

/** Routes that give the same position are one move. */
function distinctRoutes(position: Position): Route[] {
  const routes = legalRoutes(position);
  return routes.some(({ taken }) => taken.length > 1) ? outcomesOf(position, routes).map(({ route }) => route) : routes;
}

/** Searches near the move's last score first, which is quicker if it has not changed much. */
function exactScore(tree: Tree, position: Position, { route, score: last }: RootLine, depth: number): number {
  if (depth > 3) {
    const score = tree.scoreOf(position, route, 0, depth - 1, last - WINDOW, last + WINDOW);
    if (Math.abs(score - last) < WINDOW) return score;
  }
  return tree.scoreOf(position, route, 0, depth - 1, -WIN, WIN);
}

/** The `wanted` best moves at one depth, or the best of those that it got to before it was stopped. */
function bestAt(tree: Tree, position: Position, moves: readonly RootLine[], depth: number, wanted: number): RootLine[] {
  const best: RootLine[] = [];
  for (const move of moves) {
    const { route } = move;
    const bar = best[wanted - 1]?.score;
    if (bar !== undefined && tree.scoreOf(position, route, 0, depth - 1, bar, bar + 1) <= bar) continue;
    const score =
      bar === undefined
        ? exactScore(tree, position, move, depth)
        : tree.scoreOf(position, route, 0, depth - 1, bar, WIN);
    if (tree.stopped) break;
    best.push({ route, rest: tree.lines[1] ?? null, score });
    best.sort((a, b) => b.score - a.score).splice(wanted);
  }
  return best;
}

/** Iterative deepening: each depth orders the moves for the next. */
export function deepen(play: DraughtsPlay, evaluator: Evaluator, effort: Effort): Deepened {
  const { position } = play;
  const tree = new Tree(play, evaluator);
  let moves = distinctRoutes(position).map((route): RootLine => ({
    route,
    rest: null,
    score: 0,
  }));
  const wanted = Math.min(effort.lines, moves.length);
  let depth = 0;
  while (wanted > 0) {
    const best = bestAt(tree, position, moves, depth + 1, wanted);
    // An unfinished depth still counts once it has looked again at all the moves that led before it.
    if (best.length === wanted)
      moves = [...best, ...moves.filter((move) => best.every(({ route }) => route !== move.route))];
    if (tree.stopped) break;
    depth++;
    tree.isSpent = effort.isSpent;
    const isSettled = best.every(({ score }) => WIN - Math.abs(score) <= depth);
    if (isSettled || depth >= effort.depth || effort.isSpent(tree.nodes)) break;
  }
  return { lines: moves.slice(0, wanted), depth, nodes: tree.nodes };
}
