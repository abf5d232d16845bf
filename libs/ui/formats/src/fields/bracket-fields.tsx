import { Choice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import type { SetUpProps } from '../core/plan';
import { useText } from '../messages';
import { LengthField } from './rule-fields';
import styles from './setup.module.css';

export function ThirdPlaceField({ plan, setRules }: SetUpProps): ReactNode {
  const t = useText('ruleFields');
  return (
    <Choice
      type="checkbox"
      label={t('thirdPlace.label')}
      hint={t('thirdPlace.hint')}
      checked={plan.rules.thirdPlace}
      onChange={({ target }) => setRules({ thirdPlace: target.checked })}
    />
  );
}

interface RoundLengthsProps extends Pick<SetUpProps, 'plan' | 'lengths' | 'onChange'> {
  /** Where the rounds do not have a knockout's names. */
  nameOf?: (place: { round: number; remaining: number }) => string;
  /** The fields of other sections. */
  children?: ReactNode;
}

/** A match length for each round of a bracket. */
export function RoundLengths({ plan, lengths, onChange, nameOf, children }: RoundLengthsProps): ReactNode {
  const t = useText('ruleFields');
  const fixtures = useText('fixtures');
  return (
    <>
      <h3>{t('lengths')}</h3>
      <div className={styles.fields}>
        {lengths.map((length, index) => {
          const place = { round: index + 1, remaining: lengths.length - index - 1 };
          return (
            <LengthField
              key={index}
              kind={plan.choice.kind}
              label={nameOf?.(place) ?? fixtures('heading', place)}
              value={length}
              onChange={(next) => onChange({ fromFinal: lengths.with(index, next).toReversed() })}
            />
          );
        })}
        {children}
      </div>
    </>
  );
}
