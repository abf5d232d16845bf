import { SEATS } from '@scorebook/games-core';
import { BAR, OFF, PLACES } from '../play/places';
import { neighbourOf } from './arrow-keys';
import { centreOf, halfBox, pointAt, rollingHalf, slotCentre, zoneOf, type Geometry } from './geometry';
import { UPRIGHT, WIDE } from './layout';

const geometries: Geometry[] = [WIDE, UPRIGHT].flatMap((layout) =>
  SEATS.flatMap((bottom) => [false, true].map((mirrored) => ({ ...layout, bottom, mirrored }))),
);

describe.each(geometries)('trays $trays, bottom $bottom, mirrored $mirrored', (geometry) => {
  const { bottom, mirrored, width, height } = geometry;

  it('finds every checker of every stack at its own place', () => {
    for (const seat of SEATS) {
      for (const point of PLACES) {
        for (let level = 0; level < 15; level++) {
          expect(pointAt(geometry, seat, slotCentre(geometry, { seat, point, level }))).toBe(point);
        }
      }
    }
  });

  it("puts the near player's ace point at the bottom, on the side of home", () => {
    const { x, y } = centreOf(zoneOf(geometry, { seat: bottom, point: 1 }));
    expect(y).toBeGreaterThan(height / 2);
    expect(x < width / 2).toBe(mirrored);
  });

  it("gives one side's point the zone of the other's facing number", () => {
    expect(zoneOf(geometry, { seat: 0, point: 7 })).toEqual(zoneOf(geometry, { seat: 1, point: 18 }));
  });

  it('has the near player roll on the right', () => {
    expect(centreOf(halfBox(geometry, rollingHalf(geometry, bottom))).x).toBeGreaterThan(width / 2);
  });

  it.each(SEATS)('moves focus the way the arrow points, and everywhere, for seat %i', (seat) => {
    const at = (point: number) => centreOf(zoneOf(geometry, { seat, point }));
    const reached = new Set([13]);
    for (const point of reached) {
      const next = (key: string) => neighbourOf(geometry, { seat, point }, key)!;
      ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'].forEach((key) => reached.add(next(key)));
      if (point === BAR || point === OFF || point === 1) continue;
      expect(at(next('ArrowLeft')).x).toBeLessThanOrEqual(at(point).x);
      expect(at(next('ArrowRight')).x).toBeGreaterThanOrEqual(at(point).x);
      expect(at(next('ArrowUp')).y).toBeLessThan(height / 2);
      expect(at(next('ArrowDown')).y).toBeGreaterThan(height / 2);
    }
    expect(reached).toEqual(new Set(PLACES));
  });
});
