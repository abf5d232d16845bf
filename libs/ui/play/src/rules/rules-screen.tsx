'use client';

import { useHasRole } from '@scorebook/ui-api';
import { findGameUi, GAME_UIS, type GameUi } from '@scorebook/ui-boards';
import { Card, Item, ItemList, LinkButton } from '@scorebook/ui-kit';
import { NotFoundScreen, Page, routes, rulesUrl, withQuery } from '@scorebook/ui-page';
import { useGameText } from '@scorebook/ui-text';
import { BookOpen, Swords } from 'lucide-react';
import { useSearchParams } from 'next/navigation';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function RulesScreen(): ReactNode {
  const search = useSearchParams();
  const kind = search.get('kind');
  if (!kind) return <RulesIndex />;
  const ui = findGameUi(kind);
  const variant = search.get('variant') || ui?.variants[0];
  return variant && ui?.variants.includes(variant) ? <VariantRules ui={ui} variant={variant} /> : <NotFoundScreen />;
}

function RulesIndex(): ReactNode {
  const t = useText('rules');
  const game = useGameText();
  return (
    <Page title={t('title')} lead={t('lead')} width="medium">
      {GAME_UIS.map(({ kind, variants }) => (
        <Card key={kind} flush title={game.name(kind)}>
          <ItemList>
            {variants.map((variant) => (
              <Item key={variant} href={rulesUrl(kind, variant)} title={game.variant(kind, variant)} />
            ))}
          </ItemList>
        </Card>
      ))}
    </Page>
  );
}

function VariantRules({ ui, variant }: { ui: GameUi; variant: string }): ReactNode {
  const t = useText('rules');
  const game = useGameText();
  const player = useHasRole('player');
  return (
    <Page
      title={t('of', { name: game.variant(ui.kind, variant) })}
      width="medium"
      actions={
        <>
          {player && (
            <LinkButton variant="primary" href={withQuery(routes.play, { kind: ui.kind, variant })}>
              <Swords />
              {t('play')}
            </LinkButton>
          )}
          <LinkButton href={routes.rules}>
            <BookOpen />
            {t('all')}
          </LinkButton>
        </>
      }
    >
      <Card>
        <ui.Rules variant={variant} />
      </Card>
    </Page>
  );
}
