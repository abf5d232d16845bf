import type { Pieces } from '../grid/grid';
import type { Colour } from '../series/use-series';

/** Of a column these read the top piece, which decides for all of it. */
export function colourOf(column: string): Colour {
  return 'wWp'.includes(column.charAt(0)) ? 'white' : 'black';
}

export function rankOf(column: string): 'man' | 'king' | 'parachutist' {
  if (/^[WB]/.test(column)) return 'king';
  return /^[pq]/.test(column) ? 'parachutist' : 'man';
}

/** How many more squares a side holds than the other; negative when behind. */
export function leadOf(pieces: Pieces, colour: Colour): number {
  return Object.values(pieces).reduce((lead, column) => lead + (colourOf(column) === colour ? 1 : -1), 0);
}
