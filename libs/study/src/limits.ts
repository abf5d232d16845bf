import { LIMITS, type Refused } from '@scorebook/games-core';
import type { Notes } from './notes';
import { refuseStudy } from './refusals';

export const NOTE_LIMITS = {
  /** For one game. */
  moves: 3_000,
  characters: 100_000,
  /** Half of what a file may have, since notes may go on from a file's variation. */
  depth: LIMITS.variationDepth / 2,
  /** For one move. */
  comment: LIMITS.noteLength,
  glyphs: 8,
  arrows: 32,
  /** For one member: the length of all their notes as JSON. */
  stored: 10_000_000,
} as const;

/** Why a game's notes cannot be kept, or null when they can. Whether their moves are legal is for `weave` to say. */
export function checkNotes({ start, moves }: Notes): Refused | null {
  if (moves.length > NOTE_LIMITS.moves) return refuseStudy('too-many-noted-moves', { most: NOTE_LIMITS.moves });
  const all = [start, ...moves];
  const lengths = all.map(({ comment = '' }) => comment.length);
  if (Math.max(...lengths) > NOTE_LIMITS.comment) return refuseStudy('comment-too-long', { most: NOTE_LIMITS.comment });
  if (lengths.reduce((sum, length) => sum + length) > NOTE_LIMITS.characters)
    return refuseStudy('notes-too-long', { most: NOTE_LIMITS.characters });
  if (
    all.some(({ glyphs = [], arrows = [] }) => glyphs.length > NOTE_LIMITS.glyphs || arrows.length > NOTE_LIMITS.arrows)
  )
    return refuseStudy('too-many-marks', { glyphs: NOTE_LIMITS.glyphs, arrows: NOTE_LIMITS.arrows });

  const replies = new Map<number | null, Set<string>>();
  const depths: number[] = [];
  for (const [index, { after, move }] of moves.entries()) {
    const siblings = replies.get(after) ?? new Set();
    if ((after ?? -1) >= index || siblings.has(move)) return refuseStudy('notes-not-a-tree', { index });
    const depth = (depths[after ?? -1] ?? 0) + Number(siblings.size > 0);
    if (depth > NOTE_LIMITS.depth) return refuseStudy('notes-too-deep', { most: NOTE_LIMITS.depth });
    depths.push(depth);
    replies.set(after, siblings.add(move));
  }
  return null;
}
