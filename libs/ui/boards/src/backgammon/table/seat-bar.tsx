import type { BackgammonView } from '@scorebook/backgammon';
import type { Seat } from '@scorebook/games-core';
import { Badge } from '@scorebook/ui-kit';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { PlayerBar } from '../../shared/table/player-bar';

interface SeatBarProps {
  readonly view: BackgammonView;
  readonly seat: Seat;
  readonly name: string;
  readonly pips: number;
  readonly toAct: boolean;
  readonly extra: ReactNode;
}

export function SeatBar({ view, seat, pips, ...player }: SeatBarProps): ReactNode {
  const t = useTranslations('backgammon.player');
  const { length } = view;
  const score = view.score[seat];
  return (
    <PlayerBar
      {...player}
      colour={seat === 0 ? 'light' : 'dark'}
      colourLabel={t('colour', { seat })}
      badge={view.crawford && score === length - 1 && <Badge tone="warning">{t('crawford')}</Badge>}
      detail={t('pips', { pips })}
      score={{
        shown: length === 0 ? score : t.rich('score', { score, length, of: (text) => <small>{text}</small> }),
        spoken: t('scoreLabel', { score, length }),
      }}
    />
  );
}
