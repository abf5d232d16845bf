import type { Frame } from '@scorebook/contracts';
import type { FreePlay } from '@scorebook/games-core';
import {
  joinRemarks,
  readComment,
  signed,
  weave,
  type Loom,
  type NotedMove,
  type Notes,
  type Path,
  type Remarks,
} from '@scorebook/study';
import type { Entry, Line, Spot } from '@scorebook/ui-play';

export interface StudyFrame
  extends Omit<Frame, 'variations' | 'position'>, Pick<Entry, 'badge'>, Pick<Remarks, 'arrows'> {
  readonly variations?: readonly (readonly StudyFrame[])[];
  /** The move is on the board only because the viewer's notes have it. */
  readonly isOwn?: boolean;
  /** The viewer's part of what is said here, and the comment without it. */
  readonly own?: Remarks;
  readonly othersComment?: string;
}

function saying(frame: StudyFrame, remarks: Remarks): StudyFrame {
  const { comment, glyphs, arrows } = joinRemarks(frame, remarks);
  return { ...frame, comment, glyphs: glyphs?.slice(), arrows };
}

/** Draws the arrows that a file's comments spell out. */
export function withFileArrows(frames: readonly StudyFrame[]): StudyFrame[] {
  return frames.map((frame) => ({
    ...saying({ ...frame, comment: undefined }, readComment(frame.comment)),
    variations: frame.variations?.map(withFileArrows),
  }));
}

/** `author` is null for the viewer's own notes, which go on last. */
export function withNotes(
  frames: readonly StudyFrame[],
  notes: Notes,
  { rules, open, author }: { rules: FreePlay; open?: boolean; author: string | null },
): { frames: StudyFrame[]; stranded: NotedMove[] } {
  const isOwn = author === null;
  const loom: Loom<StudyFrame> = {
    rules,
    open,
    frameOf: ({ step, view }) => ({ step, view, findings: [], isOwn }),
    repeat: ({ step, view }) => ({ step, view, findings: [] }),
    mark: (frame, remarks) => ({
      ...saying(frame, signed(remarks, author)),
      ...(isOwn && { own: remarks, othersComment: frame.comment ?? '' }),
    }),
  };
  return weave(frames, notes, loom);
}

function moveAt(rules: FreePlay, { step }: Entry): string | null {
  return step && rules.moveOf(step);
}

/** The frames of the moves that lead to a spot. */
export function movesTo(rules: FreePlay, lines: readonly Line<StudyFrame>[], { line, step }: Spot): StudyFrame[] {
  const { entries = [], replaces } = lines[line] ?? {};
  const before = replaces ? movesTo(rules, lines, { line: replaces.line, step: replaces.step - 1 }) : [];
  return [...before, ...entries.slice(0, step + 1).filter((frame) => moveAt(rules, frame) !== null)];
}

export function pathOf(rules: FreePlay, moves: readonly StudyFrame[]): Path {
  return moves.flatMap((frame) => moveAt(rules, frame) ?? []);
}

/** Where these moves lead. As in `weave`, a line comes before the variations that repeat it. */
export function spotOf(rules: FreePlay, lines: readonly Line[], path: Path, line = 0, from = 0): Spot | null {
  if (path.length === 0) return { line: 0, step: 0 };
  const { entries = [], branches = [] } = lines[line] ?? {};
  const depths: number[] = [];
  let depth = from;
  for (const [step, entry] of entries.entries()) {
    depths.push(depth);
    const move = moveAt(rules, entry);
    if (move === null) continue;
    if (move !== path[depth]) break;
    if (++depth === path.length) return { line, step };
  }
  for (const [step, at] of depths.entries())
    for (const branch of branches[step] ?? []) {
      const found = spotOf(rules, lines, path, branch, at);
      if (found) return found;
    }
  return null;
}
