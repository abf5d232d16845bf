import { BAR, OFF, POINTS, type Place } from '../play/places';
import { isNear, type Geometry } from './geometry';

/** The place that an arrow key leads to, in the same numbering; undefined for any other key. */
export function neighbourOf(geometry: Geometry, { seat, point }: Place, key: string): number | undefined {
  const row = (near: boolean): number[] => {
    const points = POINTS.filter((candidate) => isNear(geometry, { seat, point: candidate }) === near);
    const fromOuterEdge = (candidate: number): number => Math.abs(12.5 - candidate);
    const outerToHome = points.toSorted((a, b) => fromOuterEdge(a) - fromOuterEdge(b));
    // The bar joins the row where checkers enter, the tray the row where they leave.
    const places = points.includes(1) ? [...outerToHome, OFF] : outerToHome.toSpliced(6, 0, BAR);
    return geometry.mirrored ? places.toReversed() : places;
  };
  const nearRow = row(true);
  const current = nearRow.includes(point) ? nearRow : row(false);
  const index = current.indexOf(point);
  const opposite = (towards: number[]): number => (towards.includes(point) ? point : BAR - point);

  switch (key) {
    case 'ArrowLeft':
      return current[index - 1] ?? point;
    case 'ArrowRight':
      return current[index + 1] ?? point;
    case 'ArrowDown':
      return opposite(nearRow);
    case 'ArrowUp':
      return opposite(row(false));
    default:
      return undefined;
  }
}
