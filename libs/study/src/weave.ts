import type { FreeMove, FreePlay, Step } from '@scorebook/games-core';
import { childOf, notesOf, treeOf, type NotedMove, type NoteNode, type Notes, type Remarks } from './notes';

/** A step of a game or of one of its variations, with the board after it. */
export interface Woven<Self> {
  readonly step: Step | null;
  readonly view: unknown;
  readonly variations?: readonly (readonly Self[])[];
}

/** How the caller's frames are made. */
export interface Loom<Frame> {
  readonly rules: FreePlay;
  /** There is no record, so the notes' first line is the main line. */
  readonly open?: boolean;
  frameOf(played: FreeMove): Frame;
  /** The same move with nothing said about it. */
  repeat(frame: Frame): Frame;
  mark(frame: Frame, remarks: Remarks): Frame;
}

export interface Weaving<Frame> {
  readonly frames: Frame[];
  /** The moves that cannot be played where they stand, each followed by all that comes after it. */
  readonly stranded: NotedMove[];
}

/** Notes are woven again at each letter that is typed. This also keeps each view the same object. */
const tried = new WeakMap<object, Map<string, FreeMove | null>>();

function tryMove(rules: FreePlay, view: unknown, move: string): FreeMove | null {
  const known = tried.get(view as object) ?? new Map<string, FreeMove | null>();
  if (!known.has(move)) {
    const played = rules.play(view, move);
    tried.set(
      view as object,
      known.set(move, played.ok && rules.moveOf(played.value.step) === move ? played.value : null),
    );
  }
  return known.get(move) ?? null;
}

/** Lays notes over a game: their remarks on the moves that it has, and their other moves as variations. */
export function weave<Frame extends Woven<Frame>>(
  game: readonly Frame[],
  notes: Notes,
  loom: Loom<Frame>,
): Weaving<Frame> {
  const root = treeOf(notes);
  const moveOf = ({ step }: Frame): string | null => step && loom.rules.moveOf(step);
  /** Where each noted move stands in the game. If it does so twice, the main line has it. */
  const homes = new Map<NoteNode, Frame | undefined>([[root, game[0]]]);
  const lost: NoteNode[] = [];

  function findHomes(line: readonly Frame[], parent: NoteNode): void {
    const forks: [NoteNode, Frame][] = [];
    let node: NoteNode | undefined = parent;
    for (const frame of line) {
      if (!node) break;
      forks.push([node, frame]);
      const move = moveOf(frame);
      if (move !== null) node = childOf(node, move);
      if (node && !homes.has(node)) homes.set(node, frame);
    }
    for (const [before, { variations = [] }] of forks) for (const each of variations) findHomes(each, before);
  }

  /** The line of the first that can be played, with the others as its variations. */
  function grow(first: readonly NoteNode[], from: unknown): Frame[] {
    const line: Frame[] = [];
    for (let [choices, view] = [first, from]; choices.length > 0;) {
      const before = view;
      lost.push(...choices.filter(({ move }) => !tryMove(loom.rules, before, move)));
      const [node, ...others] = choices.filter(({ move }) => tryMove(loom.rules, before, move));
      const played = node && tryMove(loom.rules, before, node.move);
      if (!played) break;
      const variations = others.map((other) => grow([other], before));
      line.push(withLines(loom.mark(loom.frameOf(played), node.remarks), variations));
      [choices, view] = [node.children, played.view];
    }
    return line;
  }

  function withLines(frame: Frame, added: readonly Frame[][]): Frame {
    const lines = added.filter(({ length }) => length > 0);
    return lines.length > 0 ? { ...frame, variations: [...(frame.variations ?? []), ...lines] } : frame;
  }

  function goOn(line: Frame[], choices: readonly NoteNode[], isRecord: boolean): Frame[] {
    const at = Math.max(
      0,
      line.findLastIndex((frame) => moveOf(frame) !== null),
    );
    const last = line[at];
    if (!last || (isRecord && moveOf(last) === null)) {
      lost.push(...choices);
      return line;
    }
    const rest = grow(choices, last.view);
    if (rest.length === 0) return line;
    // Nothing is added to a record, so what follows its end is a variation that repeats its last move.
    return isRecord
      ? line.with(at, withLines(last, [[loom.repeat(last), ...rest]]))
      : [...line.slice(0, at + 1), ...rest];
  }

  function cover(line: readonly Frame[], parent: NoteNode | undefined, isRecord: boolean): Frame[] {
    let node = parent;
    let waiting: NoteNode[] = [];
    const covered = line.map((frame, index) => {
      if (!node) return frame;
      const move = moveOf(frame);
      const variations = frame.variations?.map((each) => cover(each, node, false));
      let woven = variations ? { ...frame, variations } : frame;
      if (move !== null) {
        woven = withLines(
          woven,
          waiting.map((choice) => grow([choice], line[index - 1]?.view)),
        );
        [node, waiting] = [childOf(node, move), []];
      }
      if (!node || homes.get(node) !== frame) return woven;
      waiting = node.children.filter((child) => !homes.has(child));
      return loom.mark(woven, node.remarks);
    });
    return waiting.length > 0 ? goOn(covered, waiting, isRecord) : covered;
  }

  findHomes(game, root);
  const frames = cover(game, root, !loom.open);
  return { frames, stranded: [...notesOf({ move: '', remarks: {}, children: lost }).moves] };
}
