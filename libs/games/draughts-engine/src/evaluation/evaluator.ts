import { BLACK, EMPTY, KING, PARACHUTIST, WHITE, type Geometry, type Position } from '@scorebook/draughts';
import { buriedScore } from './columns';
import type { Patterns } from './patterns';
import { distanceBetween, MAN, squareValue, wingOf } from './square-values';

const PIECES = [WHITE, BLACK].flatMap((colour) => [colour, colour | KING, colour | PARACHUTIST]);
const FIRST_FLYING_KING = 90;
/** What it costs that one man stands on the very edge of the wing that has more. */
const LOPSIDED = 4;
/** For each step between a king of the stronger side and the nearest enemy. */
const CHASE = 3;

/** The terms that a piece on a square adds. `CENSUS` counts pieces and kings, a byte each. */
const [EARLY, LATE, CENSUS, WINGS, TERMS] = [0, 1, 2, 3, 4];
/** `WINGS` has White's sum in its lower half and Black's in its upper, in these parts of a half board. */
const WING_STEPS = 16;

function termsOf(geometry: Geometry): Int32Array {
  const terms = new Int32Array(64 * 16 * TERMS);
  for (const square of geometry.layout.squares.keys()) {
    for (const piece of PIECES) {
      const { early, late } = squareValue(geometry, piece, square);
      const [sign, shift] = piece & WHITE ? [1, 0] : [-1, 16];
      const wing = piece & (KING | PARACHUTIST) ? 0 : Math.trunc(WING_STEPS * wingOf(geometry, square));
      const census = piece & KING ? 0x101 : 1;
      const own = [sign * Math.round(early), sign * Math.round(late), census << shift, wing << shift];
      terms.set(own, (square * 16 + piece) * TERMS);
    }
  }
  return terms;
}

/** Judges a position in which the side to move has no capture. All that differs between variants is read from their table. */
export class Evaluator {
  private readonly terms: Int32Array;
  private readonly distances: Uint8Array;
  private readonly fullBoard: number;
  /** A flying king holds the draw against so many pieces. */
  private readonly heldOff: number;

  constructor(
    private readonly geometry: Geometry,
    private readonly patterns: Patterns | null,
  ) {
    const { variant, layout } = geometry;
    this.terms = termsOf(geometry);
    this.distances = Uint8Array.from({ length: 64 * 64 }, (_, pair) => distanceBetween(geometry, pair >> 6, pair & 63));
    this.fullBoard = Object.keys(layout.start).length;
    this.heldOff = !variant.flyingKings || variant.columns || variant.removesAtOnce ? 0 : variant.size > 8 ? 3 : 2;
  }

  /** Where one piece each is a draw by the rules. */
  isDeadDraw({ tops }: Position): boolean {
    if (!this.geometry.variant.oneEachDraws) return false;
    let pieces = 0;
    for (let square = 0; square < tops.length && pieces <= 2; square++) if (tops[square] !== EMPTY) pieces++;
    return pieces === 2 && tops.some((piece) => piece & WHITE) && tops.some((piece) => piece & BLACK);
  }

  /** For the side to move, in hundredths of a man. */
  evaluate(position: Position): number {
    const { tops } = position;
    const { terms, fullBoard } = this;
    const { flyingKings, columns } = this.geometry.variant;
    let early = 0;
    let late = 0;
    let census = 0;
    let wings = 0;
    for (let square = 0; square < tops.length; square++) {
      const at = (square * 16 + (tops[square] as number)) * TERMS;
      early += terms[at + EARLY] as number;
      late += terms[at + LATE] as number;
      census += terms[at + CENSUS] as number;
      wings += terms[at + WINGS] as number;
    }
    const white = census & 0xff;
    const black = (census >> 16) & 0xff;
    const whiteKings = (census >> 8) & 0xff;
    const blackKings = census >> 24;
    const whiteWing = (wings << 16) >> 16;
    const gone = (fullBoard - white - black) / fullBoard;

    // A lead counts for more on an emptier board, so the side that has it exchanges.
    let score = early + (late - early) * gone + (white - black) * (MAN / 3) * gone;
    score += (LOPSIDED * (Math.abs((wings - whiteWing) >> 16) - Math.abs(whiteWing))) / WING_STEPS;
    if (this.patterns) score += this.patterns.score(tops);
    if (columns) score += buriedScore(position);
    if (whiteKings + blackKings > 0) {
      if (flyingKings) score += FIRST_FLYING_KING * (Math.sign(whiteKings) - Math.sign(blackKings));
      else if (Math.abs(score) > MAN) score -= Math.sign(score) * CHASE * this.chaseOf(tops, score > 0 ? WHITE : BLACK);
      if (score > 0 ? blackKings > 0 : whiteKings > 0)
        score *= score > 0 ? this.prospects(white, black) : this.prospects(black, white);
    }
    return (position.turn === WHITE ? score : -score) | 0;
  }

  /** The share of a lead that is left when the weaker side has a king. */
  private prospects(stronger: number, weaker: number): number {
    if (this.heldOff === 0) return 1;
    return stronger <= this.heldOff ? 0.1 : stronger - weaker <= 2 ? 0.5 : 0.8;
  }

  /** Short kings win nothing from afar. */
  private chaseOf(tops: readonly number[], colour: number): number {
    let total = 0;
    for (let king = 0; king < tops.length; king++) {
      if (tops[king] !== (colour | KING)) continue;
      let nearest = this.geometry.variant.size;
      for (let prey = 0; prey < tops.length; prey++)
        if (tops[prey] !== EMPTY && !((tops[prey] ?? EMPTY) & colour))
          nearest = Math.min(nearest, this.distances[(king << 6) | prey] ?? 0);
      total += nearest - 3;
    }
    return total;
  }
}
