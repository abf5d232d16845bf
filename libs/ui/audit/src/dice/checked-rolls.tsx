import type { BySeat } from '@scorebook/games-core';
import { Button, Card, DataTable } from '@scorebook/ui-kit';
import { Check, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { CheckedRoll } from './check-dice';
import { Die } from './die';
import styles from './dice.module.css';

const SHOWN_AT_FIRST = 12;

function Pair({ dice, children }: { dice: readonly [number, number]; children?: ReactNode }): ReactNode {
  return (
    <span className={styles.pair}>
      <Die face={dice[0]} />
      <Die face={dice[1]} />
      {children}
    </span>
  );
}

export function CheckedRolls({ rolls, names }: { rolls: readonly CheckedRoll[]; names: BySeat<string> }): ReactNode {
  const t = useText('dice');
  const [all, setAll] = useState(false);
  const shown = rolls.filter(({ agrees }, index) => all || index < SHOWN_AT_FIRST || !agrees);
  return (
    <Card flush title={t('rolls.title')}>
      <DataTable
        label={t('rolls.title')}
        rows={shown}
        keyOf={({ n }) => String(n)}
        columns={[
          { heading: t('rolls.number'), cell: ({ n }) => n + 1 },
          { heading: t('rolls.game'), minor: true, cell: ({ game }) => game },
          {
            heading: t('rolls.player'),
            names: true,
            cell: ({ seat }) => (seat === null ? t('rolls.opening') : names[seat]),
          },
          { heading: t('rolls.played'), cell: ({ dice }) => <Pair dice={dice} /> },
          {
            heading: t('rolls.derived'),
            cell: ({ derived, agrees }) => (
              <Pair dice={derived}>
                {agrees ? (
                  <Check className={styles.agrees} role="img" aria-label={t('rolls.agrees')} />
                ) : (
                  <X className={styles.differs} role="img" aria-label={t('rolls.differs')} />
                )}
              </Pair>
            ),
          },
        ]}
      />
      {rolls.length > SHOWN_AT_FIRST && (
        <div className={styles.more}>
          <Button aria-expanded={all} onClick={() => setAll(!all)}>
            {all ? t('rolls.fewer') : t('rolls.all', { count: rolls.length })}
          </Button>
        </div>
      )}
    </Card>
  );
}
