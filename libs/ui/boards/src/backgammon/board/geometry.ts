import type { Seat } from '@scorebook/games-core';
import { contains, type Box, type Position } from '../../shared/board/measures';
import { BAR, numberFor, OFF, PLACES, type Place, type Slot } from '../play/places';
import type { Layout } from './layout';

export interface Geometry extends Layout {
  readonly bottom: Seat;
  readonly mirrored: boolean;
}

export type Half = 'home' | 'outer';

const TRAY_MARGIN = 6;

/** Measures are worked out for the near side with home on the right, then reflected. */
function reflect(geometry: Geometry, box: Box, near: boolean): Box {
  return {
    ...box,
    x: geometry.mirrored ? geometry.width - box.x - box.width : box.x,
    y: near ? box.y : geometry.height - box.y - box.height,
  };
}

function acrossField(geometry: Geometry, x: number, width: number): Box {
  return reflect(geometry, { x, y: geometry.top, width, height: geometry.height - 2 * geometry.top }, true);
}

export function centreOf(box: Box): Position {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function halfBox(geometry: Geometry, half: Half): Box {
  const width = 6 * geometry.column;
  return acrossField(geometry, geometry.left + (half === 'home' ? width + geometry.bar : 0), width);
}

export function barBox(geometry: Geometry): Box {
  return acrossField(geometry, geometry.left + 6 * geometry.column, geometry.bar);
}

export function trayBox(geometry: Geometry, seat: Seat): Box {
  const { width, height, left, top, column, bar, numberStrip } = geometry;
  const field = 12 * column + bar;
  const box =
    geometry.trays === 'beside'
      ? {
          x: field + 2 * left,
          y: height / 2 + left / 2,
          width: width - field - 3 * left,
          height: (height - left) / 2 - top,
        }
      : { x: left, y: height - top + numberStrip, width: field, height: top - numberStrip - TRAY_MARGIN };
  return reflect(geometry, box, seat === geometry.bottom);
}

export function isNear(geometry: Geometry, place: Place): boolean {
  return numberFor(geometry.bottom, place) <= 12;
}

/** What a finger may hit to mean a place. A point reaches from the middle of the board over its number. */
export function zoneOf(geometry: Geometry, place: Place): Box {
  if (place.point === BAR) return barBox(geometry);
  if (place.point === OFF) return trayBox(geometry, place.seat);
  const { height, left, top, column, bar, numberStrip } = geometry;
  const point = numberFor(geometry.bottom, place);
  const index = point <= 12 ? 12 - point : point - 13;
  const x = left + index * column + (index >= 6 ? bar : 0);
  const box = { x, y: height / 2, width: column, height: height / 2 - top + numberStrip };
  return reflect(geometry, box, isNear(geometry, place));
}

/** The place under a position, in the numbering of `seat`. */
export function pointAt(geometry: Geometry, seat: Seat, position: Position): number | undefined {
  return PLACES.find((point) => contains(zoneOf(geometry, { seat, point }), position));
}

/** How many checkers of a stack are drawn apart; the rest lie on the last, which shows the count. */
export function stackLimit(point: number): number {
  if (point === OFF) return 15;
  return point === BAR ? 3 : 5;
}

export function checkerScale(geometry: Geometry, point: number): number {
  return point === OFF && geometry.trays === 'at-ends' ? 0.8 : 1;
}

export function slotCentre(geometry: Geometry, slot: Slot): Position {
  const { height, top, checker } = geometry;
  const level = Math.min(slot.level, stackLimit(slot.point) - 1);
  if (slot.point === OFF) return traySlot(geometry, slot.seat, level);
  const { x } = centreOf(zoneOf(geometry, slot));
  if (slot.point === BAR) {
    // A hit checker waits on the side where it will enter, clear of a centred cube.
    const offset = (level + 1.2) * checker;
    return { x, y: height / 2 + (slot.seat === geometry.bottom ? -offset : offset) };
  }
  const depth = top + (level + 0.5) * checker + 1;
  return { x, y: isNear(geometry, slot) ? height - depth : depth };
}

function traySlot(geometry: Geometry, seat: Seat, level: number): Position {
  const tray = trayBox(geometry, seat);
  const { x, y } = centreOf(tray);
  const fromMiddle = (length: number, thickness: number): number => ((7 - level) * (length - thickness)) / 14;
  if (geometry.trays === 'at-ends') {
    return { x: x + (geometry.mirrored ? -1 : 1) * fromMiddle(tray.width, tray.height), y };
  }
  return { x, y: y + (seat === geometry.bottom ? 1 : -1) * fromMiddle(tray.height, tray.width) };
}

/** Players roll into the half on their right, wherever home is. */
export function rollingHalf(geometry: Geometry, seat: Seat): Half {
  return (seat === geometry.bottom) === geometry.mirrored ? 'outer' : 'home';
}

export function otherHalf(half: Half): Half {
  return half === 'home' ? 'outer' : 'home';
}
