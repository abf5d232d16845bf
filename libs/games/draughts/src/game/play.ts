import type { Side } from '@scorebook/series';
import type { Route } from '../board/geometry';
import { KING } from '../board/pieces';
import { positionAfter, topOn, type Position } from '../board/position';
import { endOf, rayTowards, startOf } from '../board/squares';
import { drawCounts, type DrawCounts, type Progress } from './draw-counts';

/** The positions that could still come again, latest first. */
export interface PositionHistory {
  readonly position: Position;
  readonly earlier: PositionHistory | null;
}

export interface DraughtsPlay {
  readonly position: Position;
  readonly ply: number;
  readonly lastRoute: Route | null;
  readonly past: PositionHistory | null;
  readonly drawMoves: number;
  readonly counts: DrawCounts;
}

export function beginPlay(position: Position, drawMoves: number): DraughtsPlay {
  return { position, ply: 0, lastRoute: null, past: null, drawMoves, counts: drawCounts(position, drawMoves) };
}

function progressOf(before: Position, route: Route, after: Position): Progress {
  const [from, to] = [startOf(route), endOf(route)];
  const byMan = !(topOn(before, from) & KING);
  return {
    captured: route.taken.length > 0,
    crowned: byMan && (topOn(after, to) & KING) !== 0,
    advanced: byMan && rayTowards(before.geometry, from, to)?.rise !== 0,
  };
}

export function playRoute(play: DraughtsPlay, route: Route): DraughtsPlay {
  const { drawMoves, counts } = play;
  const position = positionAfter(play.position, route);
  const progress = progressOf(play.position, route, position);
  // In the column games nothing leaves the board and prisoners can be carried back, so only a crowning is irreversible.
  const isForGood =
    progress.crowned || (!position.geometry.variant.columns && (progress.captured || progress.advanced));
  return {
    position,
    ply: play.ply + 1,
    lastRoute: route,
    past: isForGood ? null : { position: play.position, earlier: play.past },
    drawMoves,
    counts: drawCounts(position, drawMoves, { counts, progress }),
  };
}

export function sideToMove({ position }: DraughtsPlay): Side {
  return position.turn === position.geometry.firstColour ? 0 : 1;
}

/** The number rises after each move of side 1, also when that side is the first to move from a set-up position. */
export function numberAfter(plies: number, side: Side): number {
  return Math.ceil((plies - side) / 2) + 1;
}

export function moveNumber(play: DraughtsPlay): number {
  return numberAfter(play.ply, sideToMove(play));
}
