import type { Jump, Route, Square } from '../board/geometry';
import { EMPTY, JUMPED, KING, opponent, PARACHUTIST, pieceOf, type Colour, type Piece } from '../board/pieces';
import { topOn, type Position } from '../board/position';
import { isCrownedOn, reachFrom } from '../board/squares';

/**
 * A composed position can have millions of routes to a few results. After this many jumps the search stops following
 * routes that rejoin one it has seen, so it still finds every result but no longer every way there.
 */
const JUMPS_SEARCHED_IN_FULL = 5_000;
const NO_DIRECTION = 0;
/** Shared by all searches, to avoid allocating arrays for each position. Every search leaves them empty. */
const STACKS: Readonly<Record<'path' | 'taken' | 'victims', number[]>> = { path: [], taken: [], victims: [] };

/** The first jump of a chain that can be made, leaving out the `barred` direction. */
export function openJump(
  tops: readonly Piece[],
  first: Jump | null,
  enemy: Colour,
  barred = NO_DIRECTION,
): Jump | null {
  for (let jump = first; jump;) {
    const piece = tops[jump.over] ?? EMPTY;
    if (piece & enemy && tops[jump.behind] === EMPTY && jump.direction !== barred) return jump;
    jump = piece === EMPTY ? jump.ifFree : jump.ifBlocked;
  }
  return null;
}

/** Finds complete captures, depth first on a board of its own. The choice among them is the caller's. */
export class CaptureSearch {
  readonly routes: Route[] = [];
  private readonly tops: Piece[];
  private readonly enemy: Colour;
  private readonly path = STACKS.path;
  private readonly taken = STACKS.taken;
  private readonly victims = STACKS.victims;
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
    this.jumpOn(this.firstJump(square, piece, NO_DIRECTION), piece, NO_DIRECTION);
    this.path.pop();
    this.tops[square] = piece;
    return this;
  }

  private firstJump(square: Square, piece: Piece, barred: number): Jump | null {
    return openJump(this.tops, reachFrom(this.position.geometry, piece, square).firstJump, this.enemy, barred);
  }

  private jumpOn(first: Jump | null, piece: Piece, barred: number): void {
    for (let jump = first; jump; jump = openJump(this.tops, jump.ifBlocked, this.enemy, barred)) {
      const { over } = jump;
      const victim = this.tops[over] ?? EMPTY;
      this.tops[over] = this.leftOn(over);
      this.taken.push(over);
      this.victims.push(victim);
      this.land(jump, piece);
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
  private land({ landings, direction }: Jump, piece: Piece): void {
    const { geometry } = this.position;
    let goesOn = false;
    for (const landing of landings) {
      if (this.tops[landing] !== EMPTY || piece & PARACHUTIST) break;
      const next = geometry.variant.crownsMidCapture && isCrownedOn(geometry, piece, landing) ? piece | KING : piece;
      const onward = this.firstJump(landing, next, -direction);
      if (!onward) continue;
      goesOn = true;
      if (!this.isWanted(landing) || this.rejoins(landing, next, direction)) continue;
      this.path.push(landing);
      this.jumpOn(onward, next, -direction);
      this.path.pop();
    }
    if (goesOn) return;
    for (const landing of landings) {
      if (this.tops[landing] !== EMPTY) break;
      if (!this.isWanted(landing) || this.rejoins(landing, piece, NO_DIRECTION)) continue;
      this.path.push(landing);
      this.routes.push({ path: this.path.slice(), taken: this.taken.slice() });
      this.path.pop();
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
