import { Choice } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { flightLengths, lengthsOf, type PlanProps } from './plan';
import { LengthField, type RulesProps } from './rule-fields';
import styles from './setup.module.css';

export function BracketRules({ plan, onChange, setRules }: PlanProps & RulesProps): ReactNode {
  const t = useText('ruleFields');
  const fixtures = useText('fixtures');
  const { format, rules, choice } = plan;
  const lengths = lengthsOf(plan);
  const flights = flightLengths(plan);
  const extra = format === 'knockout' ? 'thirdPlace' : format === 'consolation' ? 'lastChance' : null;
  const double = format === 'double-elimination';

  return (
    <>
      {extra && (
        <Choice
          type="checkbox"
          label={t(`${extra}.label`)}
          hint={t(`${extra}.hint`)}
          checked={rules[extra]}
          onChange={({ target }) => setRules({ [extra]: target.checked })}
        />
      )}
      <h3>{t('lengths')}</h3>
      <div className={styles.fields}>
        {lengths.map((length, index) => (
          <LengthField
            key={index}
            kind={choice.kind}
            label={fixtures(double ? 'rounds.upper' : 'heading', {
              round: index + 1,
              remaining: lengths.length - index - 1,
            })}
            value={length}
            onChange={(next) => onChange({ fromFinal: lengths.with(index, next).toReversed() })}
          />
        ))}
        {format !== 'knockout' && (
          <LengthField
            kind={choice.kind}
            label={fixtures(double ? 'sections.lower' : 'sections.consolation')}
            value={flights.consolationLength}
            onChange={(consolationLength) => setRules({ consolationLength })}
          />
        )}
        {rules.lastChance && (
          <LengthField
            kind={choice.kind}
            label={fixtures('sections.last-chance')}
            value={flights.lastChanceLength}
            onChange={(lastChanceLength) => setRules({ lastChanceLength })}
          />
        )}
      </div>
    </>
  );
}
