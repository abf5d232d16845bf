import { otherSeat, SEATS } from '@scorebook/games-core';
import { Button } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { ControlGroup } from '../shared/table/control-group';
import { ResignButton } from '../shared/table/resign-button';
import styles from '../shared/table/table.module.css';
import { DrawControls } from './draw-controls';
import type { Series } from './use-series';

/** Takes back what has been entered and not yet sent. */
export interface Retraction {
  readonly label: string;
  retract(): void;
}

interface ControlsProps {
  readonly kind: string;
  readonly series: Series;
  readonly retraction: Retraction | null;
}

export function Controls({ kind, series, retraction }: ControlsProps): ReactNode {
  const t = useTranslations(`${kind}.controls`);
  const { view, table, poster, lookBack } = series;
  const seat = [view.turn ?? 0, ...SEATS].find((side) => table.actions[side].length > 0);
  const button = (label: string, press: () => void, variant?: 'primary'): ReactNode => (
    <Button className={styles.action} variant={variant} onClick={press}>
      {label}
    </Button>
  );

  if (table.transcribing)
    return retraction && <ControlGroup>{button(retraction.label, retraction.retract)}</ControlGroup>;
  if (lookBack.active) {
    return <ControlGroup>{button(t('playOn', { game: view.game }), lookBack.end, 'primary')}</ControlGroup>;
  }
  const lookButton = lookBack.recent && button(t('lookBack', { game: view.game - 1 }), lookBack.begin);
  if (seat === undefined) return lookButton && <ControlGroup>{lookButton}</ControlGroup>;

  return (
    <ControlGroup>
      <ResignButton
        key={`${view.game}-${seat}`}
        explanation={t('resignExplanation', { kind, name: table.names[seat], other: table.names[otherSeat(seat)] })}
        choices={[{ label: t('resign'), choose: () => void poster.post(seat, { type: 'resign' }) }]}
        disabled={poster.busy}
      />
      <DrawControls key={`${view.game}:${view.ply}`} kind={kind} series={series} seat={seat} />
      {retraction ? button(retraction.label, retraction.retract) : lookButton}
    </ControlGroup>
  );
}
