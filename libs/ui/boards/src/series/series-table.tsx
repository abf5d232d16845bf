import type { Seat } from '@scorebook/games-core';
import type { LegalMove } from '@scorebook/series';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CELL, squareAt, type Grid } from '../grid/grid';
import type { Line } from '../shared/table/line';
import { MoveField } from '../shared/table/move-field';
import { overruling } from '../shared/table/overruling';
import { PlayerBar } from '../shared/table/player-bar';
import { StatusLines } from '../shared/table/status-lines';
import { TableLayout } from '../shared/table/table-layout';
import { useSound } from '../shared/table/use-sound';
import { useBefore } from '../shared/use-before';
import { Controls, type Retraction } from './controls';
import { formatScore } from './scoring';
import { statusOf } from './status';
import type { Colour, Series } from './use-series';

interface SeriesTableProps<Board, Move extends LegalMove> {
  readonly kind: string;
  readonly series: Series<Board, Move>;
  readonly drawing: Grid;
  /** The game's own lines of the status, the last move in words among them. */
  readonly details: readonly (Line | null)[];
  readonly retraction: Retraction | null;
  /** How a move is written on this board. */
  readonly example: string;
  boardAfter(move: Move): Board;
  material(colour: Colour): ReactNode;
  /** The board. */
  readonly children: ReactNode;
}

/** Everything around the board of a game that is played as a series. */
export function SeriesTable<Board, Move extends LegalMove>(props: SeriesTableProps<Board, Move>): ReactNode {
  const { kind, series, drawing, details, retraction, example, boardAfter, material, children } = props;
  const { table, view, turn, moves } = series;
  const t = useTranslations(kind);
  const before = useBefore(view, [view.game, view.ply, view.drawOffer].join());
  useSound(table.onSound, String(view.lastGame?.game), view.lastGame && 'end');

  const status = statusOf({
    view,
    before: table.studying ? null : before,
    names: table.names,
    own: table.ownSeat ?? null,
    turn,
    recent: series.lookBack.recent,
    details: details.filter((line) => line !== null),
    describeReason: (reason) => t(t.has(`reasons.${reason}`) ? `reasons.${reason}` : 'reasons.recorded'),
  });

  const result = series.lookBack.active ? null : overruling(table.ending, view.turn === null, view.score);

  // Only the server reads the looser spellings, so those show once it has answered.
  const sendTyped = (text: string): Promise<boolean> => {
    const known = moves.find(({ move }) => move === text);
    return series.play(text, known ? boardAfter(known) : null);
  };

  const bar = (seat: Seat): ReactNode => {
    const colour = series.colourOf(seat);
    const score = formatScore(view.score[seat]);
    return (
      <PlayerBar
        name={table.names[seat]}
        colour={colour === 'white' ? 'light' : 'dark'}
        colourLabel={t('player.colour', { colour })}
        toAct={seat === turn && !table.ending}
        detail={material(colour)}
        extra={table.seatExtras?.[seat]}
        score={view.length > 1 ? { shown: score, spoken: t('player.score', { score, length: view.length }) } : null}
      />
    );
  };

  return (
    <TableLayout
      drawing={drawing}
      bottom={table.bottom}
      stage={[view.game, series.ply, view.drawOffer, series.lookBack.active, retraction?.label].join()}
      compact={table.studying && true}
      board={
        <>
          {children}
          {table.studying?.overlay({
            ...drawing,
            unit: CELL,
            centreOf: (square) => drawing.cells.get(square),
            placeAt: (position) => squareAt(drawing, position),
          })}
        </>
      }
      bar={bar}
    >
      <StatusLines lines={result ? [result] : status.map(({ key, values }) => t(`status.${key}`, values))} />
      <Controls kind={kind} series={series} retraction={retraction} />
      {series.playing && !table.transcribing && (
        <MoveField placeholder={t('controls.example', { example })} onSend={moves.length > 0 ? sendTyped : null} />
      )}
    </TableLayout>
  );
}
