import { SEATS } from '@scorebook/games-core';
import { memo, useId, type ReactNode } from 'react';
import { POINTS } from '../play/places';
import { barBox, centreOf, halfBox, isNear, trayBox, zoneOf, type Geometry } from './geometry';
import styles from './drawing.module.css';

/** The empty board: case, fields, points, their numbers and the trays. */
export const Frame = memo(function Frame({ geometry }: { readonly geometry: Geometry }): ReactNode {
  const { width, height, top, column, checker, numberStrip, numberSize, bottom } = geometry;
  const grain = useId();
  const halves = [halfBox(geometry, 'outer'), halfBox(geometry, 'home')];
  const hinge = centreOf(barBox(geometry)).x;

  return (
    <g>
      <pattern id={grain} width="97" height={height} patternUnits="userSpaceOnUse">
        <path
          className={styles.grain}
          d={`M9 0q7 ${height / 3} 0 ${height}M26 0q-6 ${height / 2} 2 ${height}M33 0q-5 ${height / 2} 0 ${height}M58 0q9 ${height / 1.5} 0 ${height}M81 0q-8 ${height / 4} 0 ${height}`}
        />
      </pattern>
      <rect className={styles.case} width={width} height={height} />
      {halves.map((half) => (
        <rect key={half.x} className={styles.field} {...half} />
      ))}
      <rect width={width} height={height} fill={`url(#${grain})`} />
      <path className={styles.seam} d={`M${hinge} 0V${height}`} />
      {POINTS.map((point) => {
        const place = { seat: bottom, point };
        const { x } = centreOf(zoneOf(geometry, place));
        const [base, inward] = isNear(geometry, place) ? [height - top, -1] : [top, 1];
        const halfWidth = column / 2 - 2;
        return (
          <g key={point}>
            <path
              className={point % 2 === 0 ? styles.evenPoint : styles.oddPoint}
              d={`M${x - halfWidth} ${base}L${x} ${base + inward * checker * 4.9}L${x + halfWidth} ${base}Z`}
            />
            <text className={styles.number} x={x} y={base - (inward * numberStrip) / 2} fontSize={numberSize}>
              {point}
            </text>
          </g>
        );
      })}
      {halves.map((half) => (
        <rect key={half.x} className={styles.rim} {...half} />
      ))}
      {SEATS.map((seat) => (
        <rect key={seat} className={styles.tray} rx="10" {...trayBox(geometry, seat)} />
      ))}
    </g>
  );
});
