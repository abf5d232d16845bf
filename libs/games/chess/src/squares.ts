const FILES = 'abcdefgh';

export const SQUARES: readonly string[] = /* @__PURE__ */ Array.from(
  { length: 64 },
  (_, index) => FILES.charAt(index % 8) + String(1 + Math.floor(index / 8)),
);

/** From 0. */
export function fileOf(square: string): number {
  return square.charCodeAt(0) - 97;
}

/** From 0. */
export function rankOf(square: string): number {
  return square.charCodeAt(1) - 49;
}

/** Undefined off the board. */
export function shifted(square: string, files: number, ranks: number): string | undefined {
  const file = fileOf(square) + files;
  return file < 0 || file > 7 ? undefined : SQUARES[(rankOf(square) + ranks) * 8 + file];
}

/** The direction in which a colour's pawns go. */
export function forward(colour: string): 1 | -1 {
  return colour === 'w' ? 1 : -1;
}

/** Its place in `SQUARES`. */
export function indexOf(square: string): number {
  return rankOf(square) * 8 + fileOf(square);
}

export function nameOf(index: number): string {
  return SQUARES[index] ?? '';
}
