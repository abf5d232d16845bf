import { Disclosure, Facts } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../../text/use-text';

const MARKS = [
  'forfeit',
  'doubleForfeit',
  'bye',
  'adjourned',
  'changed',
  'corrected',
  'ratingOnly',
  'annulled',
  'unscored',
  'own',
] as const;

export function Legend(): ReactNode {
  const t = useText('pairings');
  return (
    <Disclosure summary={t('legend.title')}>
      <Facts items={MARKS.map((mark) => [t(`legend.${mark}.mark`), t(`legend.${mark}.text`)])} />
    </Disclosure>
  );
}
