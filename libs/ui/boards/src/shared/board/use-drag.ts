import { useRef, useState, type DOMAttributes, type PointerEvent } from 'react';
import type { Position } from './measures';

/** In CSS pixels. A finger never rests quite still, and a wobble must remain a tap. */
const DRAG_THRESHOLD = 8;

interface Press<Place> extends Position {
  readonly pointerId: number;
  readonly place: Place;
  dragged: boolean;
}

/** The pieces of a board as a pointer meets them. Positions are in the drawing's units. */
export interface Draggable<Place> {
  placeAt(position: Position): Place | undefined;
  canLift(place: Place): boolean;
  lift(place: Place): void;
  /** Undefined beside the board. A piece put back where it was is not dropped. */
  drop(place: Place | undefined): void;
}

export interface Drag {
  readonly heldAt: Position | null;
  /** For the element that has the drawing's exact size. */
  readonly handlers: DOMAttributes<HTMLElement>;
}

/** Plain taps are left to the board's buttons. */
export function useDrag<Place>(drawingWidth: number, pieces: Draggable<Place> | null): Drag {
  const [heldAt, setHeldAt] = useState<Position | null>(null);
  const press = useRef<Press<Place> | null>(null);
  const justDropped = useRef(false);

  const positionOf = (event: PointerEvent<HTMLElement>): Position => {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const scale = drawingWidth / width;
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
      const place = pieces?.placeAt(positionOf(event));
      press.current =
        place !== undefined && pieces?.canLift(place)
          ? { pointerId: event.pointerId, place, x: event.clientX, y: event.clientY, dragged: false }
          : null;
    },
    onPointerMove: (event) => {
      const start = press.current;
      if (start?.pointerId !== event.pointerId) return;
      if (!pieces || event.buttons === 0) return release();
      if (!start.dragged) {
        if (Math.hypot(event.clientX - start.x, event.clientY - start.y) < DRAG_THRESHOLD) return;
        start.dragged = true;
        event.currentTarget.setPointerCapture(event.pointerId);
        pieces.lift(start.place);
      }
      setHeldAt(positionOf(event));
    },
    onPointerUp: (event) => {
      const start = press.current;
      if (start?.pointerId !== event.pointerId) return;
      justDropped.current = start.dragged;
      const place = pieces?.placeAt(positionOf(event));
      if (start.dragged && place !== start.place) pieces?.drop(place);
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
