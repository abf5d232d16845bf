/** The board's measures, in SVG units. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  /** Where the playing field starts; it is centred vertically. */
  readonly left: number;
  readonly top: number;
  readonly column: number;
  readonly bar: number;
  readonly checker: number;
  readonly die: number;
  /** The height of the strip that holds the point numbers, and their size. */
  readonly numberStrip: number;
  readonly numberSize: number;
  readonly trays: 'beside' | 'at-ends';
}

export const WIDE: Layout = {
  width: 1002,
  height: 716,
  left: 18,
  top: 30,
  column: 68,
  bar: 66,
  checker: 58,
  die: 56,
  numberStrip: 30,
  numberSize: 17,
  trays: 'beside',
};

/** On an upright phone width is scarce, so the trays move above and below the field. */
export const UPRIGHT: Layout = {
  width: 792,
  height: 884,
  left: 6,
  top: 90,
  column: 60,
  bar: 60,
  checker: 57,
  die: 72,
  numberStrip: 32,
  numberSize: 23,
  trays: 'at-ends',
};
