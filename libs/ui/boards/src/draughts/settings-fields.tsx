import { Choice, Field } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SeriesFields } from '../series/series-fields';
import { NumberSelect } from '../shared/fields/number-select';
import type { SettingsFieldsProps } from '../shared/game-ui';
import { optionsOf, tidied, USUAL_DRAW_MOVES, VARIANTS } from './choice';

const DRAW_MOVES = [15, 20, 25, 30, 40, 50, 60];

export function SettingsFields({ value, onChange, tournament }: SettingsFieldsProps): ReactNode {
  const t = useTranslations('draughts.settings');
  const offered = optionsOf(value);
  return (
    <SeriesFields
      value={value}
      onChange={(choice) => onChange(tidied(choice))}
      tournament={tournament}
      variants={VARIANTS}
    >
      {offered.includes('ballot') && (
        <Choice
          type="checkbox"
          label={t('ballot')}
          hint={t('ballotHint')}
          checked={value.options?.['ballot'] === true}
          onChange={(event) => onChange({ ...value, options: { ballot: event.target.checked } })}
        />
      )}
      {offered.includes('drawMoves') && (
        <Field label={t('drawMoves')} hint={t('drawMovesHint')}>
          <NumberSelect
            value={Number(value.options?.['drawMoves'] ?? USUAL_DRAW_MOVES)}
            choices={DRAW_MOVES}
            describe={(count) => t('drawMovesChoice', { count })}
            onChange={(drawMoves) => onChange({ ...value, options: { drawMoves } })}
          />
        </Field>
      )}
    </SeriesFields>
  );
}
