import { Choice, Field, Stack } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { NumberSelect } from '../shared/fields/number-select';
import type { SettingsFieldsProps } from '../shared/game-ui';

export const DEFAULT_LENGTH = 5;
export const MATCH_LENGTHS: readonly number[] = [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25];
const UNLIMITED = 0;
const COUNTED_OPTIONS = { gameLimit: [0, 1, 2, 3, 5, 10, 15, 20, 30, 50], automaticDoubles: [0, 1, 2, 3] };
const SWITCHED_OPTIONS = ['jacoby', 'beavers'];

export function SettingsFields({ value, onChange, tournament }: SettingsFieldsProps): ReactNode {
  const t = useTranslations('backgammon');
  if (tournament) return null;
  const { options = {}, ...withoutOptions } = value;
  const length = value.length ?? DEFAULT_LENGTH;
  const setOption = (name: string, setting: number | boolean): void =>
    onChange({ ...value, options: { ...options, [name]: setting } });
  const count = (name: keyof typeof COUNTED_OPTIONS): ReactNode => (
    <NumberSelect
      value={Number(options[name] ?? 0)}
      choices={COUNTED_OPTIONS[name]}
      describe={(choice) => t(`settings.${name}Choice`, { count: choice })}
      onChange={(choice) => setOption(name, choice)}
    />
  );

  return (
    <Stack>
      <Field label={t('settings.length')}>
        <NumberSelect
          value={length}
          choices={[...MATCH_LENGTHS, UNLIMITED]}
          describe={(choice) => t('length', { length: choice })}
          // The options belong to unlimited play, and a match that carried them would be refused.
          onChange={(choice) => onChange({ ...withoutOptions, length: choice })}
        />
      </Field>
      {length === UNLIMITED && (
        <>
          <Field label={t('settings.gameLimit')}>{count('gameLimit')}</Field>
          <Field label={t('settings.automaticDoubles')} hint={t('settings.automaticDoublesHint')}>
            {count('automaticDoubles')}
          </Field>
          {SWITCHED_OPTIONS.map((name) => (
            <Choice
              key={name}
              type="checkbox"
              label={t(`settings.${name}`)}
              hint={t(`settings.${name}Hint`)}
              checked={options[name] === true}
              onChange={(event) => setOption(name, event.target.checked)}
            />
          ))}
        </>
      )}
    </Stack>
  );
}
