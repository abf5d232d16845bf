import type { BoardLayout } from './model';

/** One row of the table that drives the generator. */
export interface Variant extends Pick<BoardLayout, 'shape' | 'size' | 'firstColour' | 'naming'> {
  /** The first and last rank of White's men, Black's being opposite. On hexagons it limits the letters too. */
  readonly home: readonly [number, number];
  readonly menCaptureBackward: boolean;
  readonly flyingKings: boolean;
  readonly choice: 'free' | 'most-pieces' | 'king-first';
  /** Otherwise a jumped piece stands in the way until the move is over. */
  readonly removesAtOnce: boolean;
  /** Otherwise only the square on which a move ends can crown. */
  readonly crownsMidCapture: boolean;
  /** A captured piece goes under its captor. */
  readonly columns: boolean;
  readonly parachutists: boolean;
  /** Whose counts towards a draw apply. Under `club` there is one count, and a match sets its length. */
  readonly drawRules: 'wcdf' | 'fmjd' | 'idf' | 'club';
  readonly oneEachDraws: boolean;
}

const PLAIN: Variant = {
  shape: 'dark-squares',
  size: 8,
  firstColour: 'white',
  naming: 'letters',
  home: [1, 3],
  menCaptureBackward: false,
  flyingKings: true,
  choice: 'free',
  removesAtOnce: false,
  crownsMidCapture: false,
  columns: false,
  parachutists: false,
  drawRules: 'club',
  oneEachDraws: false,
};

export const DRAUGHTS_VARIANTS = [
  'english',
  'parachute',
  'turkish',
  'czech',
  'bashni',
  'hexdame',
  'international',
  'russian',
  'brazilian',
  'lasca',
] as const;

export type DraughtsVariant = (typeof DRAUGHTS_VARIANTS)[number];

const DIFFERENCES: Readonly<Record<DraughtsVariant, Partial<Variant>>> = {
  english: { firstColour: 'black', naming: 'numbers', flyingKings: false, drawRules: 'wcdf' },
  parachute: { home: [2, 3], choice: 'king-first', parachutists: true },
  turkish: { shape: 'all-squares', home: [2, 3], choice: 'most-pieces', removesAtOnce: true, oneEachDraws: true },
  czech: { choice: 'king-first' },
  bashni: { menCaptureBackward: true, removesAtOnce: true, crownsMidCapture: true, columns: true },
  hexdame: { shape: 'hexagons', size: 9, home: [1, 4], menCaptureBackward: true, choice: 'most-pieces' },
  international: {
    size: 10,
    naming: 'numbers',
    home: [1, 4],
    menCaptureBackward: true,
    choice: 'most-pieces',
    drawRules: 'fmjd',
  },
  russian: { menCaptureBackward: true, crownsMidCapture: true, drawRules: 'idf' },
  brazilian: { menCaptureBackward: true, choice: 'most-pieces', drawRules: 'idf' },
  lasca: { size: 7, flyingKings: false, columns: true },
};

/** An id from outside goes through `chooseVariant` first, so an unknown one here is a bug. */
export function variantOf(id: string): Variant {
  const known = DRAUGHTS_VARIANTS.find((variant) => variant === id);
  if (!known) throw new Error(`There is no draughts variant "${id}".`);
  return { ...PLAIN, ...DIFFERENCES[known] };
}
