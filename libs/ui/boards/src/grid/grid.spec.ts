import { DRAUGHTS_VARIANTS, layoutOf } from '@scorebook/draughts';
import { neighbourOf } from './arrow-keys';
import { centreOf, gridOf, squareAt, type Grid } from './grid';

function gridFor(variant: string, flipped = false): Grid {
  const { shape, size, squares } = layoutOf(variant);
  return gridOf({ shape: shape === 'hexagons' ? shape : 'squares', size, squares }, flipped);
}

describe.each(DRAUGHTS_VARIANTS)('the grid of %s', (variant) => {
  it.each([false, true])('finds each square under its centre (flipped: %s)', (flipped) => {
    const grid = gridFor(variant, flipped);
    const names = [...grid.cells.keys()];
    expect(names.map((name) => squareAt(grid, centreOf(grid, name)))).toEqual(names);
  });

  it('lets the arrow keys reach every square', () => {
    const grid = gridFor(variant);
    const reached = new Set([...grid.cells.keys()].slice(0, 1));
    for (const name of reached)
      for (const way of ['Left', 'Right', 'Up', 'Down']) reached.add(neighbourOf(grid, name, `Arrow${way}`)!);
    expect(reached.size).toBe(grid.cells.size);
  });
});

it('puts a1 nearest White', () => {
  expect(centreOf(gridFor('turkish'), 'a1')).toEqual({ x: 50, y: 750 });
  expect(centreOf(gridFor('turkish', true), 'a1')).toEqual({ x: 750, y: 50 });
  expect([...gridFor('hexdame').cells.keys()].at(-1)).toBe('a1');
});
