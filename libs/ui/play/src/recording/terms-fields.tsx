import { findGameUi, GAME_UIS } from '@scorebook/ui-boards';
import { Disclosure, Field, Segmented, Stack } from '@scorebook/ui-kit';
import { Details } from '@scorebook/ui-page';
import { useFormats, useGameText } from '@scorebook/ui-text';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { DayField } from './outcome-fields';
import { usualTerms, type Terms } from './terms';

interface TermsFieldsProps {
  value: Terms;
  onChange: (terms: Terms) => void;
  /** Null for today. */
  day: string | null;
  onDay: (day: string | null) => void;
}

/** The game, with what seldom changes folded away under a line that states it. */
export function TermsFields({ value, onChange, day, onDay }: TermsFieldsProps): ReactNode {
  const t = useText('record');
  const common = useText('common');
  const game = useGameText();
  const formats = useFormats();
  const { kind, variant, length } = value;
  const { variants = [], lengthChoices = [] } = findGameUi(kind) ?? {};
  const stated = [day ? formats.day(day) : t('today'), game.variant(kind, variant), game.length(kind, length)];

  return (
    <Stack gap="s">
      <Segmented
        label={common('game')}
        value={kind}
        options={GAME_UIS.map((each) => ({ value: each.kind, label: game.name(each.kind) }))}
        onChange={(chosen) => onChange(usualTerms(chosen))}
      />
      <Disclosure summary={<Details items={stated} />}>
        <Stack>
          <DayField value={day} onChange={onDay} />
          {variants.length > 1 && (
            <Field label={t('variant')}>
              <select value={variant} onChange={({ target }) => onChange({ ...value, variant: target.value })}>
                {variants.map((each) => (
                  <option key={each} value={each}>
                    {game.variant(kind, each)}
                  </option>
                ))}
              </select>
            </Field>
          )}
          <Field label={t('length')}>
            <select value={length} onChange={({ target }) => onChange({ ...value, length: Number(target.value) })}>
              {lengthChoices.map((each) => (
                <option key={each} value={each}>
                  {game.length(kind, each)}
                </option>
              ))}
            </select>
          </Field>
        </Stack>
      </Disclosure>
    </Stack>
  );
}
