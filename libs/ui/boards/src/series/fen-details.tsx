import type { SeriesView } from '@scorebook/series';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PositionCodes } from '../shared/fields/position-codes';
import type { PositionDetailsProps } from '../shared/game-ui';

export function FenDetails({ view }: PositionDetailsProps): ReactNode {
  const t = useTranslations('boards');
  return <PositionCodes codes={[[t('fen'), (view as SeriesView).position]]} />;
}
