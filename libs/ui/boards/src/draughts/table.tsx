import { layoutOf, type DraughtsBoard, type DraughtsMove, type DraughtsView } from '@scorebook/draughts';
import { useFormatter, useTranslations } from 'next-intl';
import { useMemo, useState, type ReactNode } from 'react';
import { keyOf } from '../grid/grid';
import { GridBoard } from '../grid/grid-board';
import type { Marks } from '../grid/marks';
import { STILL } from '../grid/motion';
import { SeriesTable } from '../series/series-table';
import { useSeries } from '../series/use-series';
import type { TableProps } from '../shared/game-ui';
import type { Line } from '../shared/table/line';
import { useSound } from '../shared/table/use-sound';
import { useBefore } from '../shared/use-before';
import { draughtsLook } from './look';
import { colourOf, leadOf, rankOf } from './pieces';
import { motionBetween, sceneOf, type Scene } from './scene';
import { boardAfter, useEntry, type Entry } from './use-entry';
import { announcementOf, drawCountOf } from './wording';

const EXAMPLE_MOVES: Readonly<Record<string, string>> = { english: '11-15', international: '32-28', turkish: 'c3-c4' };

function marksOf({ route, partial }: Scene, { input, finishes, mustCapture }: Entry): Marks {
  const { path = [], taken = [] } = route ?? {};
  return {
    played: path,
    finish: finishes,
    forced: mustCapture && input ? [...input.movable] : [],
    ...(partial ? { jumped: taken.filter((square) => square !== input?.selected) } : { taken }),
  };
}

function hintOf({ entered, routeNeeded, mustCapture }: Entry): Line | null {
  if (routeNeeded) return { key: 'route-needed' };
  if (entered.path.length > 1) return { key: 'jump-on', values: { count: entered.taken.length } };
  return mustCapture ? { key: 'must-capture' } : null;
}

export function Table(props: TableProps): ReactNode {
  const t = useTranslations('draughts');
  const format = useFormatter();
  const { variant } = props.view as DraughtsView;
  const layout = useMemo(() => layoutOf(variant), [variant]);
  const series = useSeries<DraughtsBoard, DraughtsMove>(props, layout.firstColour);
  const { board, flipped, view } = series;
  const look = useMemo(() => draughtsLook(layout, flipped), [layout, flipped]);
  const entry = useEntry(series);
  const scene = sceneOf(board, entry.entered);
  const position = keyOf(scene.pieces);
  const sceneBefore = useBefore(scene, position);
  const piecesBefore = useBefore(board.pieces, keyOf(board.pieces));
  useSound(props.onSound, position, scene.route && (scene.route.taken.length > 0 ? 'capture' : 'move'));

  const contentOf = (square: string): string => {
    const layers = [...(scene.pieces[square] ?? '')];
    const names = layers.map((piece) => t('board.piece', { colour: colourOf(piece), rank: rankOf(piece) }));
    return names.length > 1 ? t('board.column', { pieces: format.list(names) }) : (names[0] ?? t('board.empty'));
  };
  // The layers of a tall column are thin, so a tap spells it out.
  const [tapped, setTapped] = useState<{ square: string; position: string } | null>(null);
  const square = tapped?.position === position && (scene.pieces[tapped.square]?.length ?? 0) > 1 ? tapped.square : null;

  return (
    <SeriesTable
      kind="draughts"
      series={series}
      drawing={look.grid}
      details={[
        announcementOf(board, piecesBefore),
        hintOf(entry),
        square === null ? null : { key: 'column', values: { square, content: contentOf(square) } },
        series.turn === null ? null : drawCountOf(view.board.drawCount),
      ]}
      retraction={scene.partial ? { label: t('controls.undoJump'), retract: entry.undo } : null}
      example={EXAMPLE_MOVES[variant] ?? 'c3-d4'}
      boardAfter={boardAfter}
      material={(colour) => {
        const count = leadOf(board.pieces, colour);
        return count > 0 && t('player.ahead', { count });
      }}
    >
      <GridBoard
        label={t('board.label')}
        look={look}
        pieces={scene.pieces}
        motion={sceneBefore ? motionBetween(sceneBefore, scene) : STILL}
        marks={marksOf(scene, entry)}
        input={entry.input}
        playing={series.playing}
        describe={(name, state) => t('board.square', { square: name, content: contentOf(name), state })}
        onTap={(name) => setTapped({ square: name, position })}
      />
    </SeriesTable>
  );
}
