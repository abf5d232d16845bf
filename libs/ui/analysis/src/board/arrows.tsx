import type { Arrow } from '@scorebook/games-core';
import type { NotedArrow } from '@scorebook/study';
import type { Surface } from '@scorebook/ui-boards';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import styles from './arrows.module.css';

interface ShapeProps {
  surface: Surface;
  from: string;
  to: string;
  colour: NotedArrow['colour'] | 'hint';
  /** 1 is the usual thickness. */
  weight?: number;
}

function Shape({ surface, from, to, colour, weight = 1 }: ShapeProps): ReactNode {
  const [start, end] = [surface.centreOf(from), surface.centreOf(to)];
  if (!start || !end) return null;
  const { unit } = surface;
  const marks = { className: styles.shape, 'data-colour': colour, 'data-arrow': `${from}-${to}` };
  if (from === to) return <circle {...marks} cx={start.x} cy={start.y} r={unit * 0.46} strokeWidth={unit * 0.08} />;
  const [across, down] = [end.x - start.x, end.y - start.y];
  const [length, shaft] = [Math.hypot(across, down), unit * 0.09 * weight];
  const [head, neck] = [shaft * 2.8, length - shaft * 4.6];
  return (
    <path
      {...marks}
      d={`M0 ${-shaft}H${neck}V${-head}L${length} 0L${neck} ${head}V${shaft}H0Z`}
      transform={`translate(${start.x} ${start.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
    />
  );
}

/** As on lichess. */
function colourOf({ shiftKey, ctrlKey, altKey }: PointerEvent, chosen: NotedArrow['colour']): NotedArrow['colour'] {
  if (shiftKey || ctrlKey) return altKey ? 'yellow' : 'red';
  return altKey ? 'blue' : chosen;
}

interface ArrowsProps {
  surface: Surface;
  arrows: readonly NotedArrow[];
  hints: readonly (readonly Arrow[])[];
  /** With one, a finger or the left button draws too. */
  pen: NotedArrow['colour'] | null;
  onDraw(arrow: NotedArrow): void;
}

/** Lies over the board. A drag with the right button draws an arrow, and a click with it a ring. */
export function Arrows({ surface, arrows, hints, pen, onDraw }: ArrowsProps): ReactNode {
  const element = useRef<SVGSVGElement>(null);
  const [held, setHeld] = useState<NotedArrow | null>(null);

  const hear = useEffectEvent((event: PointerEvent) => {
    const box = element.current?.getBoundingClientRect();
    if (!box) return;
    const scale = surface.width / box.width;
    const place = surface.placeAt({ x: (event.clientX - box.left) * scale, y: (event.clientY - box.top) * scale });
    if (event.type === 'pointerdown') {
      const draws = place !== undefined && (event.button === 2 || (pen !== null && event.button === 0));
      setHeld(draws ? { from: place, to: place, colour: colourOf(event, pen ?? 'green') } : null);
    } else if (held && event.type === 'pointermove') {
      if (place !== undefined && place !== held.to) setHeld({ ...held, to: place });
    } else if (held) {
      setHeld(null);
      if (event.type === 'pointerup' && place !== undefined) onDraw({ ...held, to: place });
    }
  });

  // Outside the drawing mode the pointer goes through to the pieces, so it is heard on the element that holds both.
  useEffect(() => {
    const board = element.current?.parentElement;
    const listening = new AbortController();
    const { signal } = listening;
    board?.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    board?.addEventListener('pointerdown', (event) => hear(event), { signal });
    for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const)
      addEventListener(type, (event) => hear(event), { signal });
    return () => listening.abort();
  }, []);

  return (
    <svg
      ref={element}
      className={styles.arrows}
      viewBox={`0 0 ${surface.width} ${surface.height}`}
      data-drawing={pen ?? undefined}
      data-repeatable
      aria-hidden
    >
      {hints.map((move, rank) =>
        move.map(([from, to], index) => (
          <Shape key={`${rank} ${index}`} {...{ surface, from, to }} colour="hint" weight={rank === 0 ? 1 : 0.55} />
        )),
      )}
      {[...arrows, ...(held ? [held] : [])].map((arrow, index) => (
        <Shape key={index} surface={surface} {...arrow} />
      ))}
    </svg>
  );
}
