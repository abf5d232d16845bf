import { formatPlay, parsePlay, type BackgammonView, type Board } from '@scorebook/backgammon';
import type { Action } from '@scorebook/contracts';
import type { BySeat, Seat } from '@scorebook/games-core';
import { useMemo, useState } from 'react';
import type { Poster } from '../../shared/table/use-poster';
import { boardOf, extend, movablePoints, obviousRoute, routesFrom, stepsOf, type Draft, type Route } from './draft';

/** What the board needs in order to let someone move. Points are in the mover's numbering. */
export interface Moving {
  readonly seat: Seat;
  readonly movable: ReadonlySet<number>;
  readonly selected: number | null;
  readonly targets: ReadonlyMap<number, Route>;
  select(point: number | null): void;
  /** Selects a checker, moves the selected one here or, on the selected one itself, plays the higher die. */
  tap(point: number): void;
}

export interface Turn {
  /** With the draft's steps made. */
  readonly board: Board;
  readonly draft: Draft | null;
  /** Null unless this viewer may move checkers now. */
  readonly moving: Moving | null;
  readonly canUndo: boolean;
  readonly canConfirm: boolean;
  readonly sent: boolean;
  undo(): void;
  confirm(): Promise<void>;
  /** Sends a whole play in place of the draft, and tells whether it was accepted. */
  sendTyped(text: string): Promise<boolean>;
}

interface Progress {
  readonly turnKey: string;
  readonly routes: readonly Route[];
  readonly selected: number | null;
  /** Stays true after acceptance, since the new position may arrive later than the answer. */
  readonly sent: boolean;
}

const untouched = (turnKey: string): Progress => ({ turnKey, routes: [], selected: null, sent: false });

export function useTurn(view: BackgammonView, actions: BySeat<readonly Action[]>, poster: Poster): Turn {
  const { board, turn: seat, dice } = view;
  const turnKey = JSON.stringify([view.game, board, seat, dice]);
  const [stored, setProgress] = useState(() => untouched(turnKey));
  const progress = stored.turnKey === turnKey ? stored : untouched(turnKey);
  if (progress !== stored) setProgress(progress);
  const { routes, selected, sent } = progress;

  const draft = useMemo(
    () => (seat !== null && dice ? { board, seat, dice, routes } : null),
    [board, seat, dice, routes],
  );
  // Moving would decline a resignation on offer, which should never happen in passing.
  const paused = sent || poster.busy || view.resignation !== null;
  const mayMove = draft !== null && !paused && actions[draft.seat].some(({ type }) => type === 'move');
  const open = mayMove ? draft : null;
  const movable = useMemo(() => (open ? movablePoints(open) : new Set<number>()), [open]);
  const targets = useMemo(
    () => (open && selected !== null ? routesFrom(open, selected) : new Map<number, Route>()),
    [open, selected],
  );

  const select = (point: number | null): void => setProgress({ ...progress, selected: point });
  const tap = (point: number): void => {
    if (!open) return;
    const route = point === selected ? obviousRoute(open, point) : targets.get(point);
    if (route) setProgress({ ...progress, routes: extend(open, route).routes, selected: null });
    else select(movable.has(point) ? point : null);
  };
  const canConfirm = open !== null && movable.size === 0;
  const send = async (played: Draft, move: string): Promise<boolean> => {
    setProgress({ ...progress, routes: played.routes, selected: null, sent: true });
    const delivery = await poster.post(played.seat, { type: 'move', move });
    if (delivery === 'refused') setProgress((latest) => (latest.turnKey === turnKey ? untouched(turnKey) : latest));
    return delivery === 'accepted';
  };

  return {
    board: draft ? boardOf(draft) : board,
    draft,
    moving: open && { seat: open.seat, movable, selected, targets, select, tap },
    canUndo: open !== null && routes.length > 0,
    canConfirm,
    sent,
    undo: () => setProgress({ ...progress, routes: routes.slice(0, -1), selected: null }),
    confirm: async () => {
      if (canConfirm) await send(open, formatPlay(board, open.seat, stepsOf(open)));
    },
    sendTyped: async (text) => {
      if (!open) return false;
      // A play that cannot be read is sent all the same, since the refusal explains what is wrong with it.
      const play = parsePlay(board, open.seat, open.dice, text);
      const route = play.ok ? play.value.map((step) => ({ step, die: step[0] - step[1] })) : null;
      return send({ ...open, routes: route ? [route] : [] }, text);
    },
  };
}
