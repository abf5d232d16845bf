import type { ScheduledRound } from '@scorebook/contracts';
import { Button, IconButton, Row } from '@scorebook/ui-kit';
import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from '../congress.module.css';
import { useText } from '../messages';

interface ScheduleFieldsProps {
  rounds: readonly ScheduledRound[];
  firstDay: string;
  onChange: (rounds: ScheduledRound[]) => void;
}

export function ScheduleFields({ rounds, firstDay, onChange }: ScheduleFieldsProps): ReactNode {
  const t = useText('congressForm');
  const words = useText('congress');
  return (
    <>
      {rounds.length > 0 && (
        <ol className={styles.rounds}>
          {rounds.map(({ day, time }, index) => (
            <li key={index}>
              <b>{words('round', { round: index + 1 })}</b>
              <input
                type="date"
                required
                aria-label={t('dayOf', { round: index + 1 })}
                value={day}
                onChange={({ target }) => onChange(rounds.with(index, { time, day: target.value }))}
              />
              <input
                type="time"
                aria-label={t('timeOf', { round: index + 1 })}
                value={time ?? ''}
                onChange={({ target }) => onChange(rounds.with(index, { day, time: target.value || null }))}
              />
              <IconButton
                label={t('removeRound', { round: index + 1 })}
                onClick={() => onChange(rounds.toSpliced(index, 1))}
              >
                <X />
              </IconButton>
            </li>
          ))}
        </ol>
      )}
      <Row>
        <Button
          size="small"
          data-repeatable
          onClick={() => onChange([...rounds, { day: rounds.at(-1)?.day ?? firstDay, time: null }])}
        >
          <Plus />
          {t('addRound')}
        </Button>
      </Row>
    </>
  );
}
