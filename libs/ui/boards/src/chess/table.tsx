import type { ChessBoard, ChessMove } from '@scorebook/chess';
import { useTranslations } from 'next-intl';
import { useMemo, type ReactNode } from 'react';
import { GridBoard } from '../grid/grid-board';
import type { Marks } from '../grid/marks';
import { STILL } from '../grid/motion';
import { SeriesTable } from '../series/series-table';
import { useSeries } from '../series/use-series';
import type { TableProps } from '../shared/game-ui';
import { useSound } from '../shared/table/use-sound';
import { useBefore } from '../shared/use-before';
import { chessLook } from './look';
import { surplusOf } from './material';
import { MaterialLead } from './material-lead';
import { motionBetween } from './motion';
import { colourOf, piecesOf } from './placement';
import { PromotionChooser } from './promotion-chooser';
import { boardAfter, useEntry, type Entry, type Intention } from './use-entry';
import { announcementOf, isCapture } from './wording';

function marksOf({ lastMove, check }: ChessBoard, { premove, promoting }: Entry): Marks {
  const ends = (move: Intention | null): string[] => (move ? [move.from, move.to] : []);
  return { played: ends(lastMove), premove: ends(premove), selected: ends(promoting), check: check ? [check] : [] };
}

export function Table(props: TableProps): ReactNode {
  const t = useTranslations('chess');
  const series = useSeries<ChessBoard, ChessMove>(props, 'white');
  const { board, flipped } = series;
  const look = useMemo(() => chessLook(flipped), [flipped]);
  const pieces = piecesOf(board.placement);
  const before = useBefore(pieces, board.placement);
  const entry = useEntry(series, pieces);
  const { premove, promoting } = entry;
  useSound(props.onSound, board.placement, board.lastMove && (isCapture(board) ? 'capture' : 'move'));

  const describe = (square: string, state: string): string => {
    const piece = pieces[square];
    const content = piece ? t('board.piece', { colour: colourOf(piece), role: piece.toLowerCase() }) : t('board.empty');
    return t('board.square', { square, content, state });
  };

  return (
    <SeriesTable
      kind="chess"
      series={series}
      drawing={look.grid}
      details={[announcementOf(board), premove && { key: 'premove', values: { from: premove.from, to: premove.to } }]}
      retraction={premove && { label: t('controls.cancelPremove'), retract: entry.cancel }}
      example="Nf3"
      boardAfter={boardAfter}
      material={(colour) => <MaterialLead {...surplusOf(pieces, colour)} />}
    >
      <GridBoard
        label={t('board.label')}
        look={look}
        pieces={pieces}
        motion={before ? motionBetween(before, pieces) : STILL}
        marks={marksOf(board, entry)}
        input={entry.input}
        playing={series.playing}
        describe={describe}
      />
      {promoting && (
        <PromotionChooser grid={look.grid} square={promoting.to} onChoose={entry.promote} onCancel={entry.cancel} />
      )}
    </SeriesTable>
  );
}
