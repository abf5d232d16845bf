import { centreOf, type Cell, type Grid } from './grid';

/** A direction, and what straying from it costs: little up and down, so that no row of dark squares is skipped. */
const ARROWS: Readonly<Record<string, readonly [x: number, y: number, strayCost: number]>> = {
  ArrowLeft: [-1, 0, 1.5],
  ArrowRight: [1, 0, 1.5],
  ArrowUp: [0, -1, 0.9],
  ArrowDown: [0, 1, 0.9],
};
/** Just wide enough for a hexagon's neighbours, which lie 60 degrees off the vertical. */
const WIDEST_SLOPE = 1.8;

/** The square that an arrow key leads to, which is the same one at the edge; undefined for any other key. */
export function neighbourOf(grid: Grid, name: string, key: string): string | undefined {
  const arrow = ARROWS[key];
  if (!arrow) return undefined;
  const [x, y, strayCost] = arrow;
  const from = centreOf(grid, name);
  const costOf = (cell: Cell): number => {
    const ahead = (cell.x - from.x) * x + (cell.y - from.y) * y;
    const aside = Math.abs((cell.x - from.x) * y + (cell.y - from.y) * x);
    return ahead > 0 && aside <= WIDEST_SLOPE * ahead ? Math.round(ahead + strayCost * aside) : Infinity;
  };
  const offCentre = (cell: Cell): number => Math.hypot(cell.x - grid.width / 2, cell.y - grid.height / 2);
  const [nearest] = [...grid.cells.values()]
    .filter((cell) => costOf(cell) < Infinity)
    .sort((a, b) => costOf(a) - costOf(b) || offCentre(a) - offCentre(b));
  return nearest?.square.name ?? name;
}
