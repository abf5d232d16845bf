import type { Arrow, FreePlay, OpenBoard, Refusal } from '@scorebook/games-core';
import {
  checkNotes,
  freePlayOf,
  positionOfView,
  promoted,
  singleMoves,
  withLine,
  withoutMove,
  withRemarks,
  type GamePosition,
  type NotedArrow,
  type NotedMove,
  type Notes,
  type Path,
  type Remarks,
} from '@scorebook/study';
import { linesOf, type Line, type Spot } from '@scorebook/ui-play';
import { useCallback, useMemo, useState, useSyncExternalStore } from 'react';
import type { Notebook, NotebookState } from '../notes/notebook';
import { movesTo, pathOf, spotOf, withNotes, type StudyFrame } from './frames';

export interface Subject {
  readonly kind: string;
  readonly variant: string;
  /** All that is on the board without the viewer's notes. */
  readonly frames: readonly StudyFrame[];
  /** There is no record, only a first position. */
  readonly open?: boolean;
  readonly notebook: Notebook;
}

export interface Tree extends Subject {
  readonly rules: FreePlay;
  readonly own: NotebookState;
  readonly lines: readonly Line<StudyFrame>[];
  readonly stranded: readonly NotedMove[];
}

/** The game with the viewer's notes laid over it. */
export function useTree(subject: Subject): Tree {
  const { frames, open, notebook } = subject;
  const rules = freePlayOf(subject.kind);
  const own = useSyncExternalStore(notebook.subscribe, notebook.current, notebook.current);
  const woven = useMemo(() => {
    const { stranded, frames: noted } = withNotes(frames, own.notes, { rules, open, author: null });
    return { stranded, lines: linesOf(noted) };
  }, [frames, own.notes, rules, open]);
  return { ...subject, ...woven, rules, own };
}

export interface Study extends Tree {
  readonly spot: Spot;
  readonly frame: StudyFrame | undefined;
  /** The frame that has the remarks on this position: that of its move, also at a draw offer or the result. */
  readonly noted: StudyFrame | undefined;
  readonly board: OpenBoard;
  readonly position: GamePosition;
  /** What a panel has asked to be drawn, for each of its moves. */
  readonly hints: readonly (readonly Arrow[])[];
  readonly refusal: Refusal | null;
  /** While there is one, the board is drawn on in this colour and nothing moves. */
  readonly pen: NotedArrow['colour'] | null;
  setPen(pen: NotedArrow['colour'] | null): void;
  select(spot: Spot): void;
  /** Says whether the moves could be played. */
  play(moves: readonly string[]): boolean;
  showMoves(moves: readonly string[]): void;
  remark(remarks: Remarks): void;
  /** Each is null where it would change nothing. */
  readonly promote: (() => void) | null;
  readonly remove: (() => void) | null;
  /** Brings back what `remove` has just taken. */
  readonly undo: (() => void) | null;
}

const NO_BOARD: OpenBoard = { view: null, toAct: null, actions: [] };

/** All that can be done to the position at `spot`. */
export function useStudy(tree: Tree, spot: Spot, select: (spot: Spot) => void): Study {
  const { kind, variant, frames, open, notebook, rules, lines, own } = tree;
  const frameAt = (at: Spot | null): StudyFrame | undefined => (at ? lines[at.line]?.entries[at.step] : undefined);
  const frame = frameAt(spot);
  const view = frame?.view;
  const moves = movesTo(rules, lines, spot);
  const path = pathOf(rules, moves);
  const place = { path, given: moves.filter(({ isOwn }) => !isOwn).length };
  const board = useMemo(() => (view ? rules.open(view) : NO_BOARD), [rules, view]);
  const text = view ? positionOfView(kind, variant, view).text : '';
  const position = useMemo(() => ({ kind, variant, text }), [kind, variant, text]);

  const [pen, setPen] = useState<Study['pen']>(null);
  const [refused, setRefused] = useState<{ text: string; refusal: Refusal } | null>(null);
  const [removed, setRemoved] = useState<{ before: Notes; after: Notes; path: Path } | null>(null);
  const [shown, setShown] = useState({ text: '', list: '' });
  // A panel may ask at each of its renders, so the same moves must not cause another.
  const showMoves = useCallback(
    (asked: readonly string[]) => {
      const list = asked.join('\n');
      setShown((last) => (last.text === text && last.list === list ? last : { text, list }));
    },
    [text],
  );
  const hints = useMemo(
    () =>
      view && shown.text === text && shown.list ? shown.list.split('\n').map((move) => rules.arrowsOf(view, move)) : [],
    [rules, view, text, shown],
  );

  function commit(notes: Notes, target: Path | null): boolean {
    const fault = checkNotes(notes);
    setRefused(fault && { text, refusal: fault.refusal });
    if (fault) return false;
    const next = linesOf(withNotes(frames, notes, { rules, open, author: null }).frames);
    const found = target && spotOf(rules, next, target);
    // A record without moves has nothing for a variation to hang on.
    if (target && !found) return false;
    notebook.change({ notes });
    if (found) select(found);
    return true;
  }

  function play(written: readonly string[]): boolean {
    const target = [...path];
    let reached = view;
    for (const move of singleMoves(written)) {
      const played = rules.play(reached, move);
      setRefused(played.ok ? null : { text, refusal: played.refusal });
      if (!played.ok) return false;
      target.push(rules.moveOf(played.value.step) ?? move);
      reached = played.value.view;
    }
    const known = spotOf(rules, lines, target);
    if (known) select(known);
    return known !== null || commit(withLine(own.notes, target), target);
  }

  function remove(): void {
    const after = withoutMove(own.notes, place);
    if (commit(after, path.slice(0, -1))) setRemoved({ before: own.notes, after, path });
  }

  const raised = frame?.isOwn ? promoted(own.notes, path, (each) => !frameAt(spotOf(rules, lines, each))?.isOwn) : null;
  return {
    ...tree,
    ...{ spot, frame, board, position, hints, pen, setPen, select, play, showMoves },
    noted: frameAt(spotOf(rules, lines, path)),
    refusal: refused?.text === text ? refused.refusal : null,
    remark: (remarks) => void commit(withRemarks(own.notes, place, remarks), null),
    promote: raised && (() => void commit(raised, path)),
    remove: frame?.isOwn ? remove : null,
    undo: removed?.after === own.notes ? () => void commit(removed.before, removed.path) : null,
  };
}
