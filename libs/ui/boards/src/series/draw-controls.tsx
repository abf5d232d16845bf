import type { Action } from '@scorebook/contracts';
import { SEATS, type Seat } from '@scorebook/games-core';
import { Button } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { ChoiceDialog } from '../shared/table/choice-dialog';
import styles from '../shared/table/table.module.css';
import type { Series } from './use-series';

interface DrawControlsProps {
  readonly kind: string;
  readonly series: Series;
  readonly seat: Seat;
}

/** One way to a draw at a time: the answer to an offer, or else a claim, or else an offer. */
export function DrawControls({ kind, series: { table, poster }, seat }: DrawControlsProps): ReactNode {
  const t = useTranslations(`${kind}.controls`);
  const [choosing, setChoosing] = useState(false);
  const listed = (by: Seat, type: string): Action[] => table.actions[by].filter((action) => action.type === type);
  const button = (by: Seat, type: string, variant?: 'primary', press?: () => void): ReactNode => (
    <Button
      key={type}
      className={styles.action}
      variant={variant}
      disabled={poster.busy || listed(by, type).length === 0}
      onClick={press ?? (() => void poster.post(by, { type }))}
    >
      {t(type)}
    </Button>
  );

  // On one device the offer is answered by the seat that is not on turn.
  const asked = SEATS.find((side) => listed(side, 'accept-draw').length > 0);
  if (asked !== undefined) return [button(asked, 'accept-draw', 'primary'), button(asked, 'decline-draw')];

  const claims = listed(seat, 'claim-draw');
  if (claims.length === 0) return button(seat, 'offer-draw');
  if (claims.some((claim) => claim['move'] === undefined)) return button(seat, 'claim-draw', 'primary');
  return (
    <>
      {button(seat, 'claim-draw', 'primary', () => setChoosing(true))}
      <ChoiceDialog
        title={t('claim-draw')}
        explanation={t('claimExplanation')}
        variant="secondary"
        choices={claims.map((claim) => ({
          label: t('claimWith', { move: String(claim['move']) }),
          choose: () => void poster.post(seat, claim),
        }))}
        open={choosing}
        onClose={() => setChoosing(false)}
      />
    </>
  );
}
