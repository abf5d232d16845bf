import { childOf, isBlank, notesOf, treeOf, type NoteNode, type Notes, type Path, type Remarks } from './notes';

/** A position in the notes. The first `given` moves are on the board without them, as the game's own moves are. */
export interface NotePlace {
  readonly path: Path;
  readonly given: number;
}

/** From the root on. What is missing is added. */
function nodesAlong(root: NoteNode, path: Path): NoteNode[] {
  let node = root;
  const later = path.map((move) => {
    const known = childOf(node, move);
    const child = known ?? { move, remarks: {}, children: [] };
    if (!known) node.children.push(child);
    return (node = child);
  });
  return [root, ...later];
}

function detach(nodes: NoteNode[]): void {
  const [node, parent] = [nodes.pop(), nodes.at(-1)];
  if (parent) parent.children = parent.children.filter((child) => child !== node);
}

function edited(notes: Notes, { path, given }: NotePlace, change: (nodes: NoteNode[]) => void): Notes {
  const root = treeOf(notes);
  const nodes = nodesAlong(root, path);
  change(nodes);
  // A given move is kept only on the way to something of one's own.
  const isIdle = (node: NoteNode | undefined): boolean => node?.children.length === 0 && isBlank(node.remarks);
  while (nodes.length > 1 && nodes.length <= given + 1 && isIdle(nodes.at(-1))) detach(nodes);
  return notesOf(root);
}

export function withLine(notes: Notes, path: Path): Notes {
  return edited(notes, { path, given: 0 }, () => {});
}

/** Replaces those of the position's remarks that are given. */
export function withRemarks(notes: Notes, place: NotePlace, remarks: Remarks): Notes {
  return edited(notes, place, (nodes) => {
    const node = nodes.at(-1);
    if (node) node.remarks = { ...node.remarks, ...remarks };
  });
}

/** Removes a move with all that follows it. */
export function withoutMove(notes: Notes, place: NotePlace): Notes {
  return edited(notes, place, detach);
}

/**
 * Puts a line before its siblings, at the last fork where it is not first. Null if it is first among one's own everywhere.
 * `isGiven` tells the moves that are on the board without the notes, and keep their places.
 */
export function promoted(notes: Notes, path: Path, isGiven: (path: Path) => boolean): Notes | null {
  const root = treeOf(notes);
  const nodes = nodesAlong(root, path);
  for (let depth = path.length; depth > 0 && !isGiven(path.slice(0, depth)); depth--) {
    const [parent, node] = [nodes[depth - 1], nodes[depth]];
    const first = parent?.children.find(({ move }) => !isGiven([...path.slice(0, depth - 1), move]));
    if (!parent || !node || first === node) continue;
    parent.children = [node, ...parent.children.filter((child) => child !== node)];
    return notesOf(root);
  }
  return null;
}
