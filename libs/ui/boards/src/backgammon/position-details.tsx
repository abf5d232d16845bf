import type { BackgammonView } from '@scorebook/backgammon';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PositionCodes } from '../shared/fields/position-codes';
import type { PositionDetailsProps } from '../shared/game-ui';

const ID_KINDS = ['position', 'match', 'xgid'] as const;

export function PositionDetails({ view }: PositionDetailsProps): ReactNode {
  const t = useTranslations('backgammon.ids');
  const { ids } = view as BackgammonView;
  return <PositionCodes codes={ID_KINDS.map((kind) => [t(kind), ids[kind]])} />;
}
