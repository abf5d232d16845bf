import type { PlayerResults } from '@scorebook/contracts';
import { findGameUi } from '@scorebook/ui-boards';
import { Card, Muted } from '@scorebook/ui-kit';
import { Figures } from '@scorebook/ui-ratings';
import { useGameText } from '@scorebook/ui-text';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from './messages';

/** What the recorded moves say, for each game that counts such things. */
export function FiguresCards({ figures }: Pick<PlayerResults, 'figures'>): ReactNode {
  const t = useText('player');
  const ofGame = useTranslations();
  const game = useGameText();
  return Object.entries(figures).map(([kind, counts]) => {
    const items = (findGameUi(kind)?.figures ?? []).map(({ name, outOf = [] }): [string, string] => {
      const count = counts[name] ?? 0;
      const whole = outOf.reduce((sum, part) => sum + (counts[part] ?? 0), 0);
      return [
        ofGame(`${kind}.figures.${name}`),
        whole > 0 ? t('figures.share', { count, whole, share: count / whole }) : String(count),
      ];
    });
    return (
      <Card key={kind} title={t('figures.title', { game: game.name(kind) })}>
        <Figures items={items} />
        <Muted>{t('figures.basis', { count: counts.matches ?? 0 })}</Muted>
      </Card>
    );
  });
}
