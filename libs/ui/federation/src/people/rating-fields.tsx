import type { FederationRecord, FideSpeed } from '@scorebook/contracts';
import { FIDE_SPEEDS } from '@scorebook/domain/federation';
import { FieldGroup, NumberField } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import styles from '../federation.module.css';
import { useText } from '../messages';

type Ratings = FederationRecord['outsideRatings'];

interface RatingFieldsProps extends Pick<Ratings[number], 'kind' | 'source'> {
  label: string;
  ratings: Ratings;
  onChange: (ratings: Ratings) => void;
}

/** The ratings of one game from one source, by speed. */
export function RatingFields({ label, kind, source, ratings, onChange }: RatingFieldsProps): ReactNode {
  const t = useText('federation');
  const of = (speed: FideSpeed): Ratings[number] | undefined =>
    ratings.find((each) => each.kind === kind && each.source === source && each.speed === speed);
  return (
    <FieldGroup label={label}>
      <div className={styles.three}>
        {FIDE_SPEEDS.map((speed) => (
          <NumberField
            key={speed}
            label={t(`speeds.${speed}`)}
            min={1}
            max={4000}
            value={of(speed)?.rating ?? ''}
            onChange={({ target: { valueAsNumber: rating } }) =>
              onChange([
                ...ratings.filter((each) => each !== of(speed)),
                ...(rating ? [{ kind, source, speed, rating }] : []),
              ])
            }
          />
        ))}
      </div>
    </FieldGroup>
  );
}
