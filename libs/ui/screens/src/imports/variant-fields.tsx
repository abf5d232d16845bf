import { GAME_UIS } from '@scorebook/ui-boards';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { SelectField } from '../parts/select-field';
import { useGameText } from '../text/use-game-text';

interface VariantFieldsProps {
  value: string | undefined;
  onChange: (variant: string | undefined) => void;
}

/** Asked for each game whose files may leave the variant unsaid: those for which the catalogue has the question. */
export function VariantFields({ value, onChange }: VariantFieldsProps): ReactNode {
  const t = useTranslations('imports.variant');
  const game = useGameText();
  return GAME_UIS.filter(({ kind }) => t.has(`questions.${kind}`)).map(({ kind, variants }) => (
    <SelectField
      key={kind}
      label={t(`questions.${kind}`)}
      hint={t('hint')}
      unset={t('unset')}
      values={variants}
      value={value}
      nameOf={(variant) => game.variant(kind, variant)}
      onChange={onChange}
    />
  ));
}
