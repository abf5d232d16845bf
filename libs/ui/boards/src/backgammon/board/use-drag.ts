import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import type { Moving } from '../play/use-turn';
import { pointAt, type Geometry, type Position } from './geometry';

/** In CSS pixels. A finger never rests quite still, and a wobble must remain a tap. */
const DRAG_THRESHOLD = 8;

interface Press extends Position {
  readonly pointerId: number;
  readonly point: number;
  dragged: boolean;
}

export interface Drag {
  readonly heldAt: Position | null;
  /** For the element that has the drawing's exact size. */
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Dragging selects a checker and dropping taps its target. Plain taps are left to the point buttons. */
export function useDrag(geometry: Geometry, moving: Moving | null): Drag {
  const [heldAt, setHeldAt] = useState<Position | null>(null);
  const press = useRef<Press | null>(null);
  const justDropped = useRef(false);

  const positionOf = (event: PointerEvent<HTMLElement>): Position => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = geometry.width / width;
    return { x: (event.clientX - left) * scale, y: (event.clientY - top) * scale };
  };
  const release = (): void => {
    press.current = null;
    setHeldAt(null);
  };

  const handlers: DOMAttributes<HTMLElement> = {
    onPointerDown: (event) => {
      if (!event.isPrimary || event.button !== 0) return;
      justDropped.current = false;
      const point = moving ? pointAt(geometry, moving.seat, positionOf(event)) : undefined;
      press.current =
        point !== undefined && moving?.movable.has(point)
          ? { pointerId: event.pointerId, point, x: event.clientX, y: event.clientY, dragged: false }
          : null;
    },
    onPointerMove: (event) => {
      const start = press.current;
      if (start?.pointerId !== event.pointerId) return;
      if (!moving || event.buttons === 0) return release();
      if (!start.dragged) {
        if (Math.hypot(event.clientX - start.x, event.clientY - start.y) < DRAG_THRESHOLD) return;
        start.dragged = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        moving.select(start.point);
      }
      setHeldAt(positionOf(event));
    },
    onPointerUp: (event) => {
      const start = press.current;
      if (start?.pointerId !== event.pointerId) return;
      justDropped.current = start.dragged;
      if (start.dragged && moving) {
        const point = pointAt(geometry, moving.seat, positionOf(event));
        if (point !== undefined && moving.targets.has(point)) moving.tap(point);
        else if (point !== start.point) moving.select(null);
      }
      release();
    },
    onPointerCancel: release,
    // A short drag still ends in a click, which would count as the second tap. Keyboard clicks have no detail.
    onClickCapture: (event) => {
      if (justDropped.current && event.detail > 0) event.stopPropagation();
    },
  };
  return { heldAt, handlers };
}
