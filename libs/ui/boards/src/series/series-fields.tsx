import { Choice, Field, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NumberSelect } from '../shared/fields/number-select';
import type { SettingsFieldsProps } from '../shared/game-ui';
import { SERIES_LENGTHS } from './scoring';

interface SeriesFieldsProps extends SettingsFieldsProps {
  readonly variants: readonly string[];
  /** The variant's own options. */
  readonly children?: ReactNode;
}

export function SeriesFields({ value, onChange, tournament, variants, children }: SeriesFieldsProps): ReactNode {
  const t = useTranslations(value.kind);
  const { position, ...fromStart } = value;
  return (
    <Stack>
      <Field label={t('settings.variantLabel')}>
        <select
          value={value.variant ?? variants[0]}
          onChange={(event) => onChange({ ...fromStart, variant: event.target.value })}
        >
          {variants.map((variant) => (
            <option key={variant} value={variant}>
              {t(`variants.${variant}`)}
            </option>
          ))}
        </select>
      </Field>
      {!tournament && (
        <Field label={t('settings.length')} hint={(value.length ?? 1) > 1 && t('settings.lengthHint')}>
          <NumberSelect
            value={value.length ?? 1}
            choices={SERIES_LENGTHS}
            describe={(length) => t('length', { length })}
            onChange={(length) => onChange({ ...value, length })}
          />
        </Field>
      )}
      {children}
      {!tournament && (
        <Choice
          type="checkbox"
          label={t('settings.setUp')}
          hint={t('settings.setUpHint')}
          checked={position !== undefined}
          onChange={(event) => onChange(event.target.checked ? { ...value, position: '' } : fromStart)}
        />
      )}
      {!tournament && position !== undefined && (
        <Field label={t('settings.fen')}>
          <input
            required
            value={position}
            autoCapitalize="none"
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => onChange({ ...value, position: event.target.value })}
          />
        </Field>
      )}
    </Stack>
  );
}
