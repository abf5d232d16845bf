import { legalRoutes, positionAfter, type DraughtsPlay, type Position, type Route } from '@scorebook/draughts';
import type { Evaluator } from '../evaluation/evaluator';
import { codeOf, MoveOrder, NO_MOVE } from './move-order';
import { DECIDED, DRAW, WIN } from './scores';
import { AT_LEAST, AT_MOST, MISSING, Table } from './table';
import { isThreatened } from './threats';
import { LONGEST_LINE, Trail } from './trail';

export interface Continuation {
  readonly route: Route;
  readonly rest: Continuation | null;
}

const NODES_BETWEEN_CHECKS = 128;
/** For each ply of depth, how far a shallow search must beat the bound for the deep one to be left out. */
const CUT_MARGIN = 10;

/** One for the thread, which runs one search at a time. */
let sharedTable: Table | undefined;

/** A principal variation search below the root. Scores are for the side to move. */
export class Tree {
  nodes = 0;
  /** Once set, the scores that come back mean nothing. */
  stopped = false;
  isSpent: (nodes: number) => boolean = () => false;
  /** By ply, the best line of the position that was last searched there with an open window. */
  readonly lines: (Continuation | null)[] = Array.from({ length: LONGEST_LINE + 1 }, () => null);
  private readonly table = (sharedTable ??= new Table());
  private readonly order = new MoveOrder();
  private readonly trail: Trail;

  constructor(
    play: DraughtsPlay,
    private readonly evaluator: Evaluator,
  ) {
    this.trail = new Trail(play);
    this.table.clear();
  }

  /** The score of a move for its maker, with `depth` plies to follow it. */
  scoreOf(position: Position, route: Route, ply: number, depth: number, alpha: number, beta: number): number {
    const after = positionAfter(position, route);
    this.trail.extend(ply, position, route, after);
    return 0 - this.visit(after, ply + 1, depth, 0 - beta, 0 - alpha);
  }

  private visit(position: Position, ply: number, depth: number, alpha: number, beta: number): number {
    if (++this.nodes % NODES_BETWEEN_CHECKS === 0 && this.isSpent(this.nodes)) this.stopped = true;
    if (this.stopped) return DRAW;
    this.lines[ply] = null;
    const routes = legalRoutes(position);
    if (routes.length === 0) return ply - WIN;
    if (this.trail.isDrawn(ply)) return DRAW;
    if (ply >= LONGEST_LINE) return this.evaluate(position, ply);
    if (WIN - ply <= alpha) return alpha;

    const captures = (routes[0] as Route).taken.length > 0;
    if (!captures && this.evaluator.isDeadDraw(position)) return DRAW;
    if (depth > 0) return this.branch(position, routes, ply, depth, alpha, beta);
    // The capture search. Captures are compulsory, so nobody may stand on the evaluation before they are over.
    if (captures) return this.tryAll(position, routes, ply, depth, alpha, beta, NO_MOVE);
    const score = this.evaluate(position, ply);
    // A threat may be parried or not, so it earns one more ply, once in a line. It cannot make a bad position good.
    const isUnsure = depth === 0 && score > alpha && isThreatened(position);
    return isUnsure ? this.tryAll(position, routes, ply, 0, alpha, beta, NO_MOVE) : score;
  }

  /** An advantage fades as the count towards a draw runs, so the side that has it makes progress. */
  private evaluate(position: Position, ply: number): number {
    const score = this.evaluator.evaluate(position);
    const idle = this.trail.idle[ply] ?? 0;
    return idle < 4 ? score : (score - (score * idle) / (3 * this.trail.idleLimit)) | 0;
  }

  /** Tries the table and a shallow search before the moves. */
  private branch(position: Position, routes: Route[], ply: number, depth: number, alpha: number, beta: number): number {
    const { table, trail } = this;
    const entry = table.find(trail.low[ply] ?? 0, trail.high[ply] ?? 0);
    const hinted = entry === MISSING ? NO_MOVE : table.moveAt(entry);
    if (beta - alpha === 1) {
      if (entry !== MISSING && table.depthAt(entry) >= depth) {
        const score = table.scoreAt(entry, ply);
        if (table.boundsAt(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
      }
      if (depth >= 3 && routes.length > 1 && Math.abs(beta) < DECIDED) {
        const margin = CUT_MARGIN * depth;
        const shallow = ((depth * 2) / 5) | 0;
        const score = this.tryAll(position, routes, ply, shallow, beta + margin - 1, beta + margin, hinted);
        if (score >= beta + margin) return score >= DECIDED ? score : score - margin;
      }
    }
    return this.tryAll(position, routes, ply, depth, alpha, beta, hinted);
  }

  private tryAll(
    position: Position,
    routes: Route[],
    ply: number,
    depth: number,
    floor: number,
    beta: number,
    hinted: number,
  ): number {
    const captures = (routes[0] as Route).taken.length > 0;
    const isOpen = beta - floor > 1;
    const isFree = depth > 0 ? routes.length === 1 : captures;
    const next = isFree ? depth : depth - 1;
    if (routes.length > 1) this.order.sort(routes, position.turn, hinted);

    let alpha = floor;
    let best = -WIN;
    let bestIndex = 0;
    for (let index = 0; index < routes.length && alpha < beta; index++) {
      const route = routes[index] as Route;
      let score = alpha + 1;
      // Late quiet moves are seldom the best, so they must first show promise at less depth.
      if (!captures && depth >= 3 && index >= (isOpen ? 3 : 1))
        score = this.scoreOf(
          position,
          route,
          ply,
          next - (!isOpen && index >= 4 && depth > 3 ? 2 : 1),
          alpha,
          alpha + 1,
        );
      if (score > alpha && index > 0) score = this.scoreOf(position, route, ply, next, alpha, alpha + 1);
      if (index === 0 || (score > alpha && score < beta)) score = this.scoreOf(position, route, ply, next, alpha, beta);
      if (this.stopped) return DRAW;
      if (score <= best) continue;
      best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestIndex = index;
      if (isOpen) this.lines[ply] = { route, rest: this.lines[ply + 1] ?? null };
    }

    if (best > floor && !captures) this.order.learn(routes, position.turn, bestIndex);
    if (depth > 0) {
      const bounds = (best > floor ? AT_LEAST : 0) | (best < beta ? AT_MOST : 0);
      const move = best > floor ? codeOf(routes[bestIndex] as Route) : hinted;
      this.table.store(this.trail.low[ply] ?? 0, this.trail.high[ply] ?? 0, ply, depth, best, bounds, move);
    }
    return best;
  }
}
