import type { BackgammonView } from '@scorebook/backgammon';
import type { Action } from '@scorebook/contracts';
import { otherSeat, SEATS, type Seat } from '@scorebook/games-core';
import { Button } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { TableProps } from '../../shared/game-ui';
import { ControlGroup } from '../../shared/table/control-group';
import type { Poster } from '../../shared/table/use-poster';
import type { Turn } from '../play/use-turn';
import { Resign } from './resign';
import styles from '../../shared/table/table.module.css';

interface ControlsProps extends Pick<TableProps, 'actions' | 'names' | 'toAct'> {
  readonly view: BackgammonView;
  readonly turn: Turn;
  readonly poster: Poster;
  readonly children?: ReactNode;
}

/** From left to right. On one device a double tap on Double then lands on Take, never on Drop. */
const PLAY_BUTTONS = ['double', 'roll', 'take', 'drop', 'beaver', 'stop', 'ready'];
/** An offer can arrive just as Confirm is tapped, so Decline takes that place and the game goes on. */
const RESIGNATION_BUTTONS = ['accept-resignation', 'decline-resignation'];
const PRIMARY = new Set(['roll', 'take', 'ready', 'accept-resignation']);
/** Focus goes only to buttons that are harmless if pressed by mistake. */
const ROUTINE = new Set(['roll', 'ready']);

export function Controls({ view, actions, names, toAct, turn, poster, children }: ControlsProps): ReactNode {
  const t = useTranslations('backgammon.controls');
  const seat: Seat | undefined = [toAct ?? 0, ...SEATS].find((side) => actions[side].length > 0);
  if (seat === undefined) return null;

  const ofType = (type: string): Action[] => actions[seat].filter((action) => action.type === type);
  const buttons = (view.resignation ? RESIGNATION_BUTTONS : PLAY_BUTTONS).flatMap(ofType);
  const resignations = ofType('resign');

  return (
    <ControlGroup>
      {children}
      {resignations.length > 0 && (
        <Resign
          key={`${view.game}-${seat}`}
          offers={resignations}
          cubeValue={view.cube.value}
          name={names[seat]}
          other={names[otherSeat(seat)]}
          disabled={poster.busy}
          onOffer={(offer) => void poster.post(seat, offer)}
        />
      )}
      {buttons.map((action) => (
        <Button
          key={action.type}
          className={styles.action}
          variant={PRIMARY.has(action.type) ? 'primary' : 'secondary'}
          disabled={poster.busy}
          data-next={ROUTINE.has(action.type) || undefined}
          onClick={() => void poster.post(seat, action)}
        >
          {t(action.type)}
        </Button>
      ))}
      {!view.resignation && ofType('move').length > 0 && (
        <>
          <Button
            className={styles.action}
            variant="secondary"
            disabled={!turn.canUndo}
            data-repeatable
            onClick={turn.undo}
          >
            {t('undo')}
          </Button>
          <Button
            className={styles.action}
            variant="primary"
            disabled={!turn.canConfirm}
            data-next={turn.canConfirm || undefined}
            onClick={() => void turn.confirm()}
          >
            {t('confirm')}
          </Button>
        </>
      )}
    </ControlGroup>
  );
}
