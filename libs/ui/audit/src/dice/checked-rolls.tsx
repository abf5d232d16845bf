import type { BySeat } from '@scorebook/games-core';
import { Button, Card, DataTable } from '@scorebook/ui-kit';
import { Check, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import type { CheckedRoll, DiceCheck, Roll } from './check-dice';
import { Die } from './die';
import type { Protection } from './protection';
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

interface CheckedRollsProps {
  rolls: readonly Roll[];
  protections: readonly Protection[];
  check: DiceCheck | null;
  names: BySeat<string>;
}

export function CheckedRolls({ rolls, protections, check, names }: CheckedRollsProps): ReactNode {
  const t = useText('dice');
  const [all, setAll] = useState(false);
  const checked = new Map(check?.rolls.map((roll) => [roll.n, roll]));
  const rows = protections.flatMap((protection, place) => {
    const roll = rolls[place];
    const standsOut = protection.kind === 'missing' || checked.get(roll?.n ?? -1)?.agrees === false;
    return roll && (all || place < SHOWN_AT_FIRST || standsOut) ? { ...roll, ...protection, place } : [];
  });
  const derivedOf = (roll: CheckedRoll | undefined): ReactNode =>
    roll ? (
      <Pair dice={roll.derived}>
        {roll.agrees ? (
          <Check className={styles.agrees} role="img" aria-label={t('rolls.agrees')} />
        ) : (
          <X className={styles.differs} role="img" aria-label={t('rolls.differs')} />
        )}
      </Pair>
    ) : (
      '–'
    );
  return (
    <Card flush title={t('rolls.title')}>
      <DataTable
        label={t('rolls.title')}
        rows={rows}
        keyOf={({ place }) => String(place)}
        columns={[
          { heading: t('rolls.number'), cell: ({ n }) => n + 1 },
          { heading: t('rolls.game'), minor: true, cell: ({ game }) => game },
          {
            heading: t('rolls.player'),
            names: true,
            cell: ({ seat, kind, seats }) => (
              <>
                {seat === null ? t('rolls.opening') : names[seat]}
                <small className={styles.protection} data-kind={kind}>
                  {t(`protection.${kind}.roll`, { count: seats.length, name: names[seats[0] ?? 0] })}
                </small>
              </>
            ),
          },
          { heading: t('rolls.played'), cell: ({ dice }) => <Pair dice={dice} /> },
          ...(check ? [{ heading: t('rolls.derived'), cell: ({ n }: Roll) => derivedOf(checked.get(n)) }] : []),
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
