import type { Arrangement } from '../grid/position-grid';
import type { Colour } from '../series/use-series';
import { colourOf, rankOf } from './pieces';

const PREFIXES = { man: '', king: 'K', parachutist: 'P' } as const;

export function writeSetUp({ pieces, turn }: Arrangement): string {
  const listOf = (colour: Colour): string =>
    Object.entries(pieces)
      .filter(([, column]) => colourOf(column) === colour)
      .map(([square, column]) => PREFIXES[rankOf(column)] + square + (column.length > 1 ? `(${column.slice(1)})` : ''))
      .join(',');
  return `${turn === 'white' ? 'W' : 'B'}:W${listOf('white')}:B${listOf('black')}`;
}
