import type { BoardLayout } from '@scorebook/draughts';
import { gridOf } from '../grid/grid';
import type { Look } from '../grid/look';
import { Column } from './column';

export function draughtsLook({ shape, size, squares, naming }: BoardLayout, flipped: boolean): Look {
  const hexagons = shape === 'hexagons';
  return {
    grid: gridOf({ shape: hexagons ? 'hexagons' : 'squares', size, squares }, flipped),
    coordinates: hexagons || naming === 'numbers' ? 'names' : 'edges',
    Piece: Column,
  };
}
