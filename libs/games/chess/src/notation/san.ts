import type { Ply } from '../position/ply';

const LETTERS = { k: 'K', q: 'Q', r: 'R', b: 'B', n: 'N' } as const;

function origin(from: string, rivals: readonly Ply[]): string {
  const others = rivals.map((rival) => rival.from).filter((square) => square !== from);
  if (others.length === 0) return '';
  if (others.every((square) => square[0] !== from[0])) return from.charAt(0);
  return others.every((square) => square[1] !== from[1]) ? from.charAt(1) : from;
}

export function sanWithoutCheck(ply: Ply, rivals: readonly Ply[]): string {
  const { piece, to, promotion } = ply;
  if (ply.rook) return to[0] === 'g' ? 'O-O' : 'O-O-O';
  const arrival = ply.captures ? `x${to}` : to;
  if (piece !== 'p') return LETTERS[piece] + (rivals.length > 1 ? origin(ply.from, rivals) : '') + arrival;
  return (ply.captures ? ply.from.charAt(0) : '') + arrival + (promotion ? `=${LETTERS[promotion]}` : '');
}

/** `rivals` are the legal moves of all pieces of the same type to the same square, this one included. */
export function formatSan(
  ply: Ply,
  rivals: readonly Ply[],
  after: { readonly inCheck: boolean; readonly hasMove: boolean },
): string {
  if (!after.inCheck) return sanWithoutCheck(ply, rivals);
  return sanWithoutCheck(ply, rivals) + (after.hasMove ? '+' : '#');
}
