import type { BackgammonView } from '@scorebook/backgammon';
import { otherSeat, type Seat } from '@scorebook/games-core';
import { classNames } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useState, type CSSProperties, type ReactNode } from 'react';
import type { TableProps } from '../../game-ui';
import palette from '../../shared/palette.module.css';
import { Board } from '../board/board';
import { useGeometry } from '../board/use-geometry';
import { pipsOf } from '../places';
import { usePoster } from '../play/use-poster';
import { useTurn } from '../play/use-turn';
import { Controls } from './controls';
import { lastGameOf, newsOf } from './news';
import { PlayerBar } from './player-bar';
import { statusOf } from './status';
import { StatusLines } from './status-lines';
import styles from './table.module.css';
import { useKeyboardFlow } from './use-keyboard-flow';
import type { Line } from './wording';

/** The latest view that differed from this one; an equal view from a refetch does not count. */
function useViewBefore(view: BackgammonView): BackgammonView | null {
  const [seen, setSeen] = useState<{ view: BackgammonView; before: BackgammonView | null }>({ view, before: null });
  if (seen.view === view || JSON.stringify(seen.view) === JSON.stringify(view)) return seen.before;
  setSeen({ view, before: seen.view });
  return seen.view;
}

export function Table(props: TableProps): ReactNode {
  const { names, bottom, mirrored, toAct, actions, onAction, seatExtras } = props;
  const view = props.view as BackgammonView;
  const t = useTranslations('backgammon.status');
  const geometry = useGeometry(bottom, mirrored);
  const poster = usePoster(onAction);
  const turn = useTurn(view, actions, poster);
  const before = useViewBefore(view);
  const element = useKeyboardFlow([view.ids.xgid, view.ids.match, turn.draft?.routes.length, poster.busy].join());

  const playing = actions.some((list) => list.length > 0);
  // A replay also runs backwards, where an offer that vanishes was not answered.
  const news = newsOf(view, playing ? before : null, names);
  const say = ({ key, values }: Line): string => t(key, values);
  const lastGame = toAct === null ? null : lastGameOf(view, names);
  const notice = lastGame && say(lastGame);

  const bar = (seat: Seat): ReactNode => (
    <PlayerBar
      view={view}
      seat={seat}
      name={names[seat]}
      pips={pipsOf(turn.board, seat)}
      toAct={seat === toAct}
      extra={seatExtras?.[seat]}
    />
  );

  return (
    <div
      ref={element}
      className={classNames(palette.palette, styles.table)}
      style={{ '--aspect': geometry.width / geometry.height } as CSSProperties}
    >
      <div className={styles.far}>{bar(otherSeat(bottom))}</div>
      <div className={styles.surface}>
        <Board geometry={geometry} view={view} names={names} turn={turn} notice={notice} />
      </div>
      <div className={styles.near}>{bar(bottom)}</div>
      <div className={styles.desk}>
        <StatusLines lines={statusOf({ view, names, toAct, actions, turn, news }).map(say)} notice={notice} />
        <Controls view={view} actions={actions} names={names} toAct={toAct} turn={turn} poster={poster} />
      </div>
    </div>
  );
}
