import type { MoneyTerms } from '@scorebook/contracts';
import { OneOf } from '@scorebook/ui-formats';
import { Choice, Field } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function MoneyFields({
  terms,
  onChange,
}: {
  terms: MoneyTerms;
  onChange: (terms: MoneyTerms) => void;
}): ReactNode {
  const t = useText('prizes');
  return (
    <>
      <Field label={t('prizes.currency')} hint={t('prizes.currencyHint')}>
        <input
          required
          pattern="[A-Z]{3}"
          maxLength={3}
          autoCapitalize="characters"
          value={terms.currency}
          onChange={({ target }) => onChange({ ...terms, currency: target.value.toUpperCase() })}
        />
      </Field>
      <OneOf
        label={t('prizes.ties')}
        values={['equal', 'hort', 'tie-break'] as const}
        value={terms.sharing}
        nameOf={(sharing) => t(`prizes.sharing.${sharing}.name`)}
        onChange={(sharing) => onChange({ ...terms, sharing })}
      />
      <Choice
        type="checkbox"
        label={t('prizes.whole')}
        checked={terms.whole}
        onChange={({ target }) => onChange({ ...terms, whole: target.checked })}
      />
    </>
  );
}
