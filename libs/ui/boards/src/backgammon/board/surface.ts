import type { Surface } from '../../shared/game-ui';
import { BAR, OFF, POINTS, type Place } from '../play/places';
import { contains } from '../../shared/board/measures';
import { slotCentre, zoneOf, type Geometry } from './geometry';

/** Points as seat 0 counts them, and each seat's bar and tray. */
const PLACES = new Map<string, Place>([
  ...POINTS.map((point) => [String(point), { seat: 0, point }] as const),
  ...([0, 1] as const).flatMap((seat) => [
    [`bar${seat}`, { seat, point: BAR }] as const,
    [`off${seat}`, { seat, point: OFF }] as const,
  ]),
]);

export function surfaceOf(geometry: Geometry): Surface {
  // Neighbours differ in height, or the arrows along one side would hide each other.
  const levelOf = ({ point }: Place): number => (point === OFF ? 7 : point === BAR ? 0 : 1 + (point % 3));
  const centreOf = (place: Place): { x: number; y: number } =>
    slotCentre(geometry, { ...place, level: levelOf(place) });
  return {
    width: geometry.width,
    height: geometry.height,
    unit: geometry.checker * 1.2,
    centreOf(name) {
      const place = PLACES.get(name);
      return place && centreOf(place);
    },
    placeAt(position) {
      // The two bars are one zone, of which each has a half.
      const isAbove = ({ y }: { y: number }): boolean => y < geometry.height / 2;
      const fits = (place: Place): boolean =>
        contains(zoneOf(geometry, place), position) && isAbove(centreOf(place)) === isAbove(position);
      return [...PLACES].find(([, place]) => fits(place))?.[0];
    },
  };
}
