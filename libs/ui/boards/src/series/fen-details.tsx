import type { SeriesView } from '@scorebook/series';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { PositionDetailsProps } from '../game-ui';
import { PositionCodes } from '../shared/fields/position-codes';

export function FenDetails({ view }: PositionDetailsProps): ReactNode {
  const t = useTranslations('boards');
  return <PositionCodes codes={[[t('fen'), (view as SeriesView).position]]} />;
}
