export const ARROW_COLOURS = ['green', 'red', 'blue', 'yellow'] as const;

/** Between two squares or points, by the names that the game's board gives them. Equal ends ring one place. */
export interface NotedArrow {
  readonly from: string;
  readonly to: string;
  readonly colour: (typeof ARROW_COLOURS)[number];
}

export interface Remarks {
  readonly comment?: string;
  readonly glyphs?: readonly number[];
  readonly arrows?: readonly NotedArrow[];
}

export interface NotedMove extends Remarks {
  /** The index of the move before it, which stands earlier in the list; null at the start of the game. */
  readonly after: number | null;
  readonly move: string;
}

/**
 * One person's notes on one game: a tree of moves from its start, in which an earlier sibling is the main line. It
 * repeats the game's moves as far as it needs them, so a corrected record turns them into a variation and loses nothing.
 * It is a list, since a long game would nest too deep for JSON.
 */
export interface Notes {
  readonly start: Remarks;
  readonly moves: readonly NotedMove[];
}

/** The moves that lead to a position. */
export type Path = readonly string[];

export interface NoteNode {
  readonly move: string;
  remarks: Remarks;
  children: NoteNode[];
}

export const NO_NOTES: Notes = { start: {}, moves: [] };

/** Leaves out what is empty. */
export function tidyRemarks({ comment, glyphs, arrows }: Remarks): Remarks {
  return { ...(comment && { comment }), ...(glyphs?.length && { glyphs }), ...(arrows?.length && { arrows }) };
}

export function isBlank(remarks: Remarks): boolean {
  return Object.keys(tidyRemarks(remarks)).length === 0;
}

export function isEmpty({ start, moves }: Notes): boolean {
  return moves.length === 0 && isBlank(start);
}

export function childOf(node: NoteNode | undefined, move: string): NoteNode | undefined {
  return node?.children.find((child) => child.move === move);
}

/** A copy that may be changed. */
export function treeOf({ start, moves }: Notes): NoteNode {
  const root: NoteNode = { move: '', remarks: start, children: [] };
  const nodes: NoteNode[] = [];
  for (const { after, move, ...remarks } of moves) {
    const node = { move, remarks, children: [] };
    (after === null ? root : nodes[after])?.children.push(node);
    nodes.push(node);
  }
  return root;
}

export function notesOf(root: NoteNode): Notes {
  const moves: NotedMove[] = [];
  const waiting = root.children.map((node) => ({ node, after: null as number | null })).reverse();
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, after } = next;
    const index = moves.push({ after, move: node.move, ...tidyRemarks(node.remarks) }) - 1;
    waiting.push(...node.children.map((child) => ({ node: child, after: index })).reverse());
  }
  return { start: tidyRemarks(root.remarks), moves };
}

/** A shorter text may stand in another by chance, as "good" does in "not good". */
const TELLING_LENGTH = 20;

function repeats(whole: string, part: string): boolean {
  return whole.startsWith(part) || (part.length >= TELLING_LENGTH && whole.includes(part));
}

function joinedText(first = '', second = ''): string {
  // A file has no line breaks in its comments, and the same words may come back from one.
  const [one, other] = [first.replace(/\s+/g, ' ').trim(), second.replace(/\s+/g, ' ').trim()];
  if (repeats(one, other)) return first;
  return repeats(other, one) ? second : `${first}\n${second}`;
}

function union<Item>(
  first: readonly Item[] = [],
  second: readonly Item[] = [],
  keyOf: (item: Item) => unknown,
): Item[] {
  return [...new Map([...first, ...second].map((item) => [keyOf(item), item])).values()];
}

export function joinRemarks(first: Remarks, second: Remarks): Remarks {
  return tidyRemarks({
    comment: joinedText(first.comment, second.comment),
    glyphs: union(first.glyphs, second.glyphs, (glyph) => glyph),
    arrows: union(first.arrows, second.arrows, ({ from, to }) => `${from} ${to}`),
  });
}

/** All that either has. */
export function joinNotes(first: Notes, second: Notes): Notes {
  const root = treeOf(first);
  const pairs = [[root, treeOf(second)] as const];
  for (const [own, other] of pairs) {
    own.remarks = joinRemarks(own.remarks, other.remarks);
    for (const child of other.children) {
      const same = childOf(own, child.move);
      if (same) pairs.push([same, child]);
      else own.children.push(child);
    }
  }
  return notesOf(root);
}
