import { Button, Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { DeadEndProps } from '../../core/format-ui';
import { useText } from './messages';

export function DeadEnd({ params: { cause, gap, fits }, busy, onPair, children }: DeadEndProps): ReactNode {
  const t = useText('keizer');
  const byRematches = cause === 'rematches';
  return (
    <>
      <p>{byRematches ? t('deadEnd.rematches', { gap: Number(gap) }) : t('deadEnd.forbidden')}</p>
      {children}
      {byRematches && (
        <Row>
          <Button size="small" variant="primary" disabled={busy} onClick={() => onPair({ rematchGap: Number(fits) })}>
            {t('deadEnd.relax', { fits: Number(fits) })}
          </Button>
        </Row>
      )}
    </>
  );
}
