import type { ChessBoard, ChessMove } from '@scorebook/chess';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import type { Pieces } from '../grid/grid';
import type { Input } from '../grid/input';
import type { Series } from '../series/use-series';
import { colourOf, pieceOf, piecesOf, squaresOf } from './placement';
import { legalTargets, movesBetween, premoveTargets, promotes } from './targets';

export type Intention = Pick<ChessMove, 'from' | 'to' | 'promotion'>;

/** `ply` is the one that was shown when it was entered. */
type Dated<Value> = Value & { readonly game: number; readonly ply: number };

export interface Entry {
  readonly input: Input | null;
  readonly premove: Intention | null;
  /** A pawn's move that waits for the choice of a piece. */
  readonly promoting: Intention | null;
  promote(role: ChessMove['promotion']): void;
  cancel(): void;
}

export function boardAfter({ after, ...lastMove }: ChessMove): ChessBoard {
  const pieces = piecesOf(after);
  const theirKing = pieceOf(colourOf(pieces[lastMove.to] ?? '') === 'white' ? 'black' : 'white', 'k');
  const [check = null] = /[+#]$/.test(lastMove.move) ? squaresOf(pieces, (piece) => piece === theirKing) : [];
  return { placement: after, check, lastMove };
}

export function useEntry(series: Series<ChessBoard, ChessMove>, pieces: Pieces): Entry {
  const { moves, view, table, ply } = series;
  const [picked, setPicked] = useState<string | null>(null);
  const [asked, setAsked] = useState<Dated<Intention> | null>(null);
  const [queued, setQueued] = useState<Dated<Intention> | null>(null);

  const onTurn = moves.length > 0;
  const waiting = !onTurn && series.playing && !series.lookBack.active ? (table.ownSeat ?? null) : null;
  const active = onTurn || waiting !== null;
  const movable = new Set(
    waiting === null
      ? moves.map(({ from }) => from)
      : squaresOf(pieces, (piece) => colourOf(piece) === series.colourOf(waiting)),
  );
  const selected = picked !== null && movable.has(picked) ? picked : null;
  const targetsOf = (from: string): Set<string> => (onTurn ? legalTargets(moves, from) : premoveTargets(pieces, from));
  const targets = selected === null ? new Set<string>() : targetsOf(selected);

  // What was entered on top of a move that has since been refused is void.
  const standing = (intention: Dated<Intention> | null): Intention | null =>
    active && intention?.game === view.game && intention.ply <= ply ? intention : null;
  const premove = standing(queued);
  const promoting = asked && movable.has(asked.from) && targetsOf(asked.from).has(asked.to) ? standing(asked) : null;
  if (queued && !premove) setQueued(null);
  if (asked && !promoting) setAsked(null);

  const cancel = (): void => {
    setPicked(null);
    setAsked(null);
    setQueued(null);
  };
  const playIfLegal = ({ from, to, promotion }: Intention): void => {
    const move = movesBetween(moves, from, to).find((candidate) => candidate.promotion === promotion);
    if (move) void series.play(move.move, boardAfter(move));
  };
  const enter = ({ from, to, promotion }: Intention): void => {
    cancel();
    const dated = { from, to, promotion, game: view.game, ply };
    if (!promotion && promotes(pieces, from, to)) setAsked(dated);
    else if (onTurn) playIfLegal(dated);
    else setQueued(dated);
  };

  const release = useEffectEvent(() => {
    setQueued(null);
    if (premove) playIfLegal(premove);
  });
  const due = onTurn && premove !== null;
  useLayoutEffect(() => {
    if (due) release();
  }, [due]);

  const tap = (square: string): void => {
    if (selected !== null && targets.has(square)) return enter({ from: selected, to: square });
    cancel();
    if (square !== selected && movable.has(square)) setPicked(square);
  };
  const input = { premove: !onTurn, movable, selected, targets, lift: setPicked, tap, miss: cancel, cancel };
  return {
    input: active ? input : null,
    premove,
    promoting,
    promote: (promotion) => promoting && enter({ ...promoting, promotion }),
    cancel,
  };
}
