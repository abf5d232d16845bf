import type { BackgammonView } from '@scorebook/backgammon';
import type { ChessView } from '@scorebook/chess';
import { layoutOf, type DraughtsView } from '@scorebook/draughts';

/** A position's pieces with their places: as they stand, and then with the colours or the wings exchanged. */
export type Likeness = readonly [ReadonlySet<string>, ...ReadonlySet<string>[]];

/** A moved piece differs in two places, so this is about four moves. */
const MOST_DIFFERENCES = 8;
const OTHER_COLOUR: Readonly<Record<string, string>> = { w: 'b', b: 'w', W: 'B', B: 'W', p: 'q', q: 'p' };

interface Piece {
  /** From 1. */
  readonly x: number;
  readonly y: number;
  readonly name: string;
  readonly recoloured: string;
}

function onGrid(size: number, pieces: readonly Piece[]): Likeness {
  const far = (line: number): number => size + 1 - line;
  return [
    new Set(pieces.map(({ x, y, name }) => `${x},${y}${name}`)),
    new Set(pieces.map(({ x, y, name }) => `${far(x)},${y}${name}`)),
    new Set(pieces.map(({ x, y, recoloured }) => `${x},${far(y)}${recoloured}`)),
    new Set(pieces.map(({ x, y, recoloured }) => `${far(x)},${far(y)}${recoloured}`)),
  ];
}

function ofChess({ board }: ChessView): Likeness {
  const ranks = board.placement.replace(/\d/g, (count) => ' '.repeat(Number(count))).split('/');
  const pieces = ranks.flatMap((rank, row) =>
    [...rank].map((name, column) => {
      const recoloured = name < 'a' ? name.toLowerCase() : name.toUpperCase();
      return { x: column + 1, y: row + 1, name, recoloured };
    }),
  );
  return onGrid(
    8,
    pieces.filter(({ name }) => name !== ' '),
  );
}

function ofDraughts({ variant, board }: DraughtsView): Likeness {
  const { size, squares } = layoutOf(variant);
  const pieces = squares.flatMap(({ name: square, x, y }) => {
    const name = board.pieces[square];
    return name ? { x, y, name, recoloured: [...name].map((letter) => OTHER_COLOUR[letter]).join('') } : [];
  });
  return onGrid(size, pieces);
}

function ofBackgammon({ board: [first, second] }: BackgammonView): Likeness {
  // Point 0 holds the checkers that have been borne off.
  const checkers = (side: string, points: readonly number[]): string[] =>
    points.flatMap((count, point) => Array.from({ length: point && count }, (_, nth) => `${side}${point},${nth}`));
  return [
    new Set([...checkers('a', first), ...checkers('b', second)]),
    new Set([...checkers('b', first), ...checkers('a', second)]),
  ];
}

/** Takes what the game's `view` gave. The turn, the dice, the cube, the score and the variant make no difference. */
export function likenessOf(kind: string, view: unknown): Likeness {
  if (kind === 'chess') return ofChess(view as ChessView);
  if (kind === 'draughts') return ofDraughts(view as DraughtsView);
  if (kind === 'backgammon') return ofBackgammon(view as BackgammonView);
  throw new Error(`Positions of ${kind} cannot be compared.`);
}

/** Equal for positions that are alike in every piece. */
export function likenessKey(likeness: Likeness): string {
  return likeness.map((pieces) => [...pieces].sort().join(' ')).reduce((least, key) => (key < least ? key : least));
}

/** Whether a few moves or edits turn one into the other. Fewer count in an ending, where all positions look alike. */
export function isNear(likeness: Likeness, [other]: Likeness): boolean {
  const most = Math.min(MOST_DIFFERENCES, other.size / 2);
  return likeness.some((pieces) => {
    const shared = [...pieces].filter((piece) => other.has(piece)).length;
    return pieces.size + other.size - 2 * shared <= most;
  });
}
