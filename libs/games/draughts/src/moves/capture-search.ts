import type { Ray, Route, Square } from '../board/geometry';
import { EMPTY, JUMPED, KING, opponent, PARACHUTIST, pieceOf, type Colour, type Piece } from '../board/pieces';
import { topOn, type Position } from '../board/position';
import { isCrownedOn, reachFrom } from '../board/squares';

/**
 * A composed position can have millions of routes to a few results. After this many jumps the search stops following
 * routes that rejoin one it has seen, so it still finds every result but no longer every way there.
 */
const JUMPS_SEARCHED_IN_FULL = 5_000;
const NO_DIRECTION = 0;

/** The index on the ray of a piece that can be jumped, or -1. */
function victimOn(tops: readonly Piece[], { squares }: Ray, enemy: Colour): number {
  for (let index = 0; index < squares.length - 1; index++) {
    const piece = tops[squares[index] ?? 0] ?? EMPTY;
    if (piece !== EMPTY) return piece & enemy && tops[squares[index + 1] ?? 0] === EMPTY ? index : -1;
  }
  return -1;
}

export function canJump(tops: readonly Piece[], rays: readonly Ray[], enemy: Colour, barred = NO_DIRECTION): boolean {
  // The generator spends most of its time here, and an index is measurably faster than an iterator.
  for (let index = 0; index < rays.length; index++) {
    const ray = rays[index];
    if (ray && ray.direction !== barred && victimOn(tops, ray, enemy) >= 0) return true;
  }
  return false;
}

/** Finds complete captures, depth first on a board of its own. The choice among them is the caller's. */
export class CaptureSearch {
  readonly routes: Route[] = [];
  private readonly tops: Piece[];
  private readonly enemy: Colour;
  private readonly path: Square[] = [];
  private readonly taken: Square[] = [];
  private readonly victims: Piece[] = [];
  private jumps = 0;
  private seen: Set<string> | null = null;

  /** With a `guide`, no other path is followed. */
  constructor(
    private readonly position: Position,
    private readonly guide: readonly Square[] | null = null,
  ) {
    this.tops = position.tops.slice();
    this.enemy = opponent(position.turn);
  }

  from(square: Square): this {
    const piece = topOn(this.position, square);
    this.tops[square] = EMPTY;
    this.path.push(square);
    this.jumpFrom(square, piece, NO_DIRECTION);
    this.path.pop();
    this.tops[square] = piece;
    return this;
  }

  private jumpFrom(square: Square, piece: Piece, barred: number): void {
    for (const ray of reachFrom(this.position.geometry, piece, square).jumps) {
      const index = ray.direction === barred ? -1 : victimOn(this.tops, ray, this.enemy);
      if (index < 0) continue;
      const over = ray.squares[index] ?? 0;
      const victim = this.tops[over] ?? EMPTY;
      this.tops[over] = this.leftOn(over);
      this.taken.push(over);
      this.victims.push(victim);
      this.landBehind(ray, index, piece);
      this.victims.pop();
      this.taken.pop();
      this.tops[over] = victim;
    }
  }

  /** What a square holds for the rest of the move, once it has been jumped once more. */
  private leftOn(square: Square): Piece {
    const { geometry, under } = this.position;
    if (!geometry.variant.removesAtOnce) return JUMPED;
    const beneath = under[square];
    return beneath ? pieceOf(beneath.charAt(this.taken.filter((earlier) => earlier === square).length)) : EMPTY;
  }

  /** A piece may stop only if none of its landing squares lets it jump again. */
  private landBehind({ squares, direction }: Ray, victimIndex: number, piece: Piece): void {
    const { geometry } = this.position;
    let goesOn = false;
    let index = victimIndex + 1;
    for (; index < squares.length && this.tops[squares[index] ?? 0] === EMPTY; index++) {
      const landing = squares[index] ?? 0;
      const next = geometry.variant.crownsMidCapture && isCrownedOn(geometry, piece, landing) ? piece | KING : piece;
      if (piece & PARACHUTIST || !canJump(this.tops, reachFrom(geometry, next, landing).jumps, this.enemy, -direction))
        continue;
      goesOn = true;
      if (!this.isWanted(landing) || this.rejoins(landing, next, direction)) continue;
      this.path.push(landing);
      this.jumpFrom(landing, next, -direction);
      this.path.pop();
    }
    if (goesOn) return;
    for (let last = victimIndex + 1; last < index; last++) {
      const landing = squares[last] ?? 0;
      if (this.isWanted(landing) && !this.rejoins(landing, piece, NO_DIRECTION))
        this.routes.push({ path: [...this.path, landing], taken: this.taken.slice() });
    }
  }

  private isWanted(landing: Square): boolean {
    return this.guide === null || this.guide[this.path.length] === landing;
  }

  private rejoins(landing: Square, piece: Piece, direction: number): boolean {
    if (++this.jumps <= JUMPS_SEARCHED_IN_FULL) return false;
    // The order of the victims matters only where they are carried along.
    const carried = this.position.geometry.variant.columns ? this.victims : [];
    const taken = this.taken.toSorted((a, b) => a - b);
    const state = String.fromCharCode(this.path[0] ?? 0, landing, piece, direction & 0xff, ...taken, ...carried);
    this.seen ??= new Set();
    return this.seen.size === this.seen.add(state).size;
  }
}
