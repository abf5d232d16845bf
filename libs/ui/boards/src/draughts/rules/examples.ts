import type { DraughtsRoute, DraughtsVariant, Pieces } from '@scorebook/draughts';

/** A move of White's that shows what is special about a variant. */
export interface Example extends DraughtsRoute {
  readonly pieces: Pieces;
  readonly after: Pieces;
}

export const EXAMPLES: Readonly<Record<DraughtsVariant, Example>> = {
  english: {
    pieces: { 18: 'w', 15: 'b', 7: 'b', 6: 'b' },
    path: ['18', '11', '2'],
    taken: ['15', '7'],
    after: { 2: 'W', 6: 'b' },
  },
  parachute: {
    pieces: { a3: 'w', b8: 'p', c7: 'b', e5: 'b', g1: 'q' },
    path: ['b8', 'd6'],
    taken: ['c7'],
    after: { a3: 'w', d6: 'w', e5: 'b', g1: 'q' },
  },
  turkish: {
    pieces: { c3: 'w', c4: 'b', d5: 'b', e6: 'b', g7: 'b' },
    path: ['c3', 'c5', 'e5', 'e7'],
    taken: ['c4', 'd5', 'e6'],
    after: { e7: 'w', g7: 'b' },
  },
  czech: {
    pieces: { a1: 'W', g3: 'w', d4: 'b', f4: 'b', b8: 'b' },
    path: ['a1', 'g7'],
    taken: ['d4'],
    after: { g7: 'W', g3: 'w', f4: 'b', b8: 'b' },
  },
  bashni: {
    pieces: { c3: 'wb', d4: 'bW', f6: 'b', b8: 'b' },
    path: ['c3', 'e5', 'g7'],
    taken: ['d4', 'f6'],
    after: { d4: 'W', g7: 'wbbb', b8: 'b' },
  },
  hexdame: {
    pieces: { e5: 'w', f6: 'b', h7: 'b', c6: 'b' },
    path: ['e5', 'g7', 'i7'],
    taken: ['f6', 'h7'],
    after: { i7: 'W', c6: 'b' },
  },
  international: {
    pieces: { 32: 'w', 27: 'b', 28: 'b', 29: 'b', 30: 'b', 7: 'b' },
    path: ['32', '23', '34', '25'],
    taken: ['28', '29', '30'],
    after: { 25: 'w', 27: 'b', 7: 'b' },
  },
  russian: {
    pieces: { b6: 'w', c7: 'b', f6: 'b', a5: 'b' },
    path: ['b6', 'd8', 'h4'],
    taken: ['c7', 'f6'],
    after: { h4: 'W', a5: 'b' },
  },
  brazilian: {
    pieces: { b6: 'w', c7: 'b', e7: 'b', h4: 'b' },
    path: ['b6', 'd8', 'f6'],
    taken: ['c7', 'e7'],
    after: { f6: 'w', h4: 'b' },
  },
  lasca: {
    pieces: { c3: 'w', d4: 'bww', a7: 'b' },
    path: ['c3', 'e5'],
    taken: ['d4'],
    after: { d4: 'ww', e5: 'wb', a7: 'b' },
  },
};
