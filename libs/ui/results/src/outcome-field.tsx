import { stageOf } from '@scorebook/ui-fixtures';
import { Choice, Disclosure, FieldGroup, Stack } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from './messages';
import { hasDraws, sameOutcome, type Outcome } from './outcome';
import type { RulingFormProps } from './ruling-fields';
import styles from './result-form.module.css';

interface OutcomeFieldProps {
  form: RulingFormProps;
  value: Outcome | null;
  onChange: (value: Outcome) => void;
}

export function OutcomeField({
  form: { tournament, fixture, players, entrants },
  value,
  onChange,
}: OutcomeFieldProps): ReactNode {
  const t = useText('result');
  const winner = value?.winner ?? null;
  const forfeit = winner !== null && value?.forfeit === true;
  const choice = (label: string, outcome: Outcome): ReactNode => (
    <Choice
      type="radio"
      name="outcome"
      label={label}
      checked={sameOutcome(value, outcome)}
      onChange={() => onChange(outcome)}
    />
  );
  const award = (label: string, losers: string[]): ReactNode => choice(label, { winner: null, forfeit: false, losers });
  return (
    <FieldGroup label={t('whoWon')}>
      <div className={styles.outcomes}>
        {choice(entrants.name(players[0]), { winner: players[0], forfeit })}
        {choice(entrants.name(players[1]), { winner: players[1], forfeit })}
        {hasDraws(tournament) && choice(t('outcome.draw'), { winner: null, forfeit: false })}
        {choice(t('outcome.doubleForfeit'), { winner: null, forfeit: true })}
      </div>
      {!stageOf(tournament, fixture).traits.bracket && fixture.section === 'main' && (
        <Disclosure summary={t('award')}>
          <Stack gap="s">
            {award(t('outcome.bothLost'), [...players])}
            {hasDraws(tournament) && award(t('outcome.oneLost', { name: entrants.name(players[1]) }), [players[1]])}
            {hasDraws(tournament) && award(t('outcome.oneLost', { name: entrants.name(players[0]) }), [players[0]])}
          </Stack>
        </Disclosure>
      )}
      {winner !== null && (
        <Choice
          type="checkbox"
          label={t('byForfeit')}
          checked={forfeit}
          onChange={({ target }) => onChange({ winner, forfeit: target.checked })}
        />
      )}
    </FieldGroup>
  );
}
