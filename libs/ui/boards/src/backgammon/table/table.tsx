import type { BackgammonView, Board as Position } from '@scorebook/backgammon';
import type { Seat } from '@scorebook/games-core';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TableProps } from '../../shared/game-ui';
import type { Line } from '../../shared/table/line';
import { MoveField } from '../../shared/table/move-field';
import { overruling } from '../../shared/table/overruling';
import { StatusLines } from '../../shared/table/status-lines';
import { TableLayout } from '../../shared/table/table-layout';
import { usePoster } from '../../shared/table/use-poster';
import { useSound } from '../../shared/table/use-sound';
import { useBefore } from '../../shared/use-before';
import { Board } from '../board/board';
import { surfaceOf } from '../board/surface';
import { useGeometry } from '../board/use-geometry';
import { BAR, countAt, pipsOf } from '../play/places';
import { useTurn } from '../play/use-turn';
import { Controls } from './controls';
import { lastGameOf, newsOf } from './news';
import { SeatBar } from './seat-bar';
import { statusOf } from './status';

function useSounds(onSound: TableProps['onSound'], view: BackgammonView, shown: Position): void {
  const before = useBefore(shown);
  const hit = (seat: Seat): boolean => before !== null && countAt(shown, seat, BAR) > countAt(before, seat, BAR);
  useSound(onSound, shown.join(), hit(0) || hit(1) ? 'capture' : 'move');
  useSound(onSound, [view.game, view.turn, view.dice].join(), view.dice && 'dice');
  useSound(onSound, String(view.lastGame?.game), view.lastGame && 'end');
}

export function Table(props: TableProps): ReactNode {
  const { names, bottom, mirrored, toAct, actions, onAction, onSound, seatExtras, studying } = props;
  const view = props.view as BackgammonView;
  const t = useTranslations('backgammon');
  const geometry = useGeometry(bottom, mirrored);
  const poster = usePoster(onAction);
  const turn = useTurn(view, actions, poster);
  const before = useBefore(view);
  const earlierBoard = useBefore(view.board);
  useSounds(onSound, view, turn.board);

  const playing = actions.some((list) => list.length > 0);
  // A replay also runs backwards, where an offer that vanishes was not answered.
  const news = newsOf(view, playing && !studying ? before : null, names, earlierBoard);
  const say = ({ key, values }: Line): string => t(`status.${key}`, values);
  const lastGame = toAct === null ? null : lastGameOf(view, names);
  const notice = lastGame && say(lastGame);
  const result = overruling(props.ending, view.phase === 'game-over', view.score);

  const bar = (seat: Seat): ReactNode => (
    <SeatBar
      view={view}
      seat={seat}
      name={names[seat]}
      pips={pipsOf(turn.board, seat)}
      toAct={seat === toAct}
      extra={seatExtras?.[seat]}
    />
  );

  return (
    <TableLayout
      drawing={geometry}
      bottom={bottom}
      stage={[view.ids.xgid, view.ids.match, turn.draft?.routes.length, poster.busy].join()}
      compact={studying && true}
      board={
        <>
          <Board geometry={geometry} view={view} names={names} turn={turn} notice={notice} />
          {studying?.overlay(surfaceOf(geometry))}
        </>
      }
      bar={bar}
    >
      <StatusLines
        lines={result ? [result] : statusOf({ view, names, toAct, actions, turn, news }).map(say)}
        notice={notice}
      />
      <Controls view={view} actions={actions} names={names} toAct={toAct} turn={turn} poster={poster}>
        {studying?.control}
      </Controls>
      {!props.transcribing && (playing || (props.ownSeat != null && toAct !== null)) && (
        <MoveField placeholder={t('controls.example')} onSend={turn.moving && turn.sendTyped} />
      )}
    </TableLayout>
  );
}
