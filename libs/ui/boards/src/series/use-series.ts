import { otherSeat, type Seat } from '@scorebook/games-core';
import type { LegalMove, SeriesView } from '@scorebook/series';
import { useState } from 'react';
import type { Colour } from '../grid/grid';
import type { TableProps } from '../shared/game-ui';
import { usePoster, type Poster } from '../shared/table/use-poster';
import { useLookBack, type LookBack } from './use-look-back';

export type { Colour };

/** A match of games between two sides that move in turn, as the table shows it at this moment. */
export interface Series<Board = unknown, Move extends LegalMove = LegalMove> {
  readonly table: TableProps;
  readonly view: SeriesView<Board, Move>;
  /** These three run ahead of the view while a move is on its way, and `board` is the last game's in a look back. */
  readonly board: Board;
  readonly turn: Seat | null;
  readonly ply: number;
  /** Whether this viewer takes part in a game that is in play. */
  readonly playing: boolean;
  /** The moves that this viewer may make now. */
  readonly moves: readonly Move[];
  /** Whether Black is at the bottom. */
  readonly flipped: boolean;
  readonly lookBack: LookBack;
  readonly poster: Poster;
  colourOf(seat: Seat): Colour;
  /** Shows `after` at once, and takes it back if the move is refused. */
  play(move: string, after: Board | null): Promise<boolean>;
}

export function useSeries<Board, Move extends LegalMove>(table: TableProps, firstColour: Colour): Series<Board, Move> {
  const view = table.view as SeriesView<Board, Move>;
  const poster = usePoster(table.onAction);
  const lookBack = useLookBack(view);

  // A sent move outlasts its acceptance, since the new position may arrive later than the answer.
  const moment = [view.game, view.ply, view.turn].join();
  const [sent, setSent] = useState<{ moment: string; after: Board | null } | null>(null);
  const pending = sent?.moment === moment ? sent : null;
  // On a score sheet, an undo can bring back the same game and ply.
  if (sent && !pending) setSent(null);
  const ahead =
    pending?.after && view.turn !== null
      ? { board: pending.after, turn: otherSeat(view.turn), ply: view.ply + 1 }
      : view;
  const past = lookBack.active ? view.lastGame : null;

  const free = !pending && !poster.busy && !past;
  const next = view.turn ?? (table.studying ? table.toAct : null);
  const mover = free && next !== null && table.actions[next].some(({ type }) => type === 'move') ? next : null;
  const colourOf = (seat: Seat): Colour =>
    (seat === (past ?? view).first) === (firstColour === 'white') ? 'white' : 'black';

  return {
    table,
    view,
    board: (past ?? ahead).board,
    turn: past ? null : ahead.turn,
    ply: ahead.ply,
    playing: table.actions.some((list) => list.length > 0),
    moves: mover === null ? [] : view.moves,
    flipped: colourOf(table.bottom) === 'black',
    lookBack,
    poster,
    colourOf,
    play: async (move, after) => {
      if (mover === null) return false;
      const attempt = { moment, after };
      setSent(attempt);
      const accepted = (await poster.post(mover, { type: 'move', move })) === 'accepted';
      if (!accepted) setSent((latest) => (latest === attempt ? null : latest));
      return accepted;
    },
  };
}
