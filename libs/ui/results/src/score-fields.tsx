import { SEATS } from '@scorebook/games-core';
import { PointsInput } from '@scorebook/ui-fixtures';
import { Field, FieldGroup } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { RulingFormProps } from './ruling-fields';
import styles from './result-form.module.css';

export type TypedScore = readonly string[];

export const NO_SCORE: TypedScore = ['', ''];

export function scoreOf([first, second]: TypedScore): [number, number] | undefined {
  return first && second ? [Number(first), Number(second)] : undefined;
}

interface ScoreFieldsProps {
  form: Omit<RulingFormProps, 'path' | 'onClose'>;
  label: string;
  value: TypedScore;
  onChange: (value: TypedScore) => void;
}

/** Optional, but both sides or neither. */
export function ScoreFields({ form, label, value, onChange }: ScoreFieldsProps): ReactNode {
  return (
    <FieldGroup label={label}>
      <div className={styles.score}>
        {SEATS.map((seat) => (
          <Field key={seat} label={form.entrants.name(form.players[seat])}>
            <PointsInput
              kind={form.tournament.kind}
              length={form.fixture.length}
              required={value.some((points) => points !== '')}
              value={value[seat] ?? ''}
              onChange={(points) => onChange(value.with(seat, points))}
            />
          </Field>
        ))}
      </div>
    </FieldGroup>
  );
}
