'use client';

import { Card, EmptyState, LinkButton } from '@scorebook/ui-kit';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { routes } from '../routes/routes';
import { Page } from './page';

export function NotFoundScreen(): ReactNode {
  const t = useText('common');
  return (
    <Page title={t('pageNotFound')} width="narrow">
      <Card>
        <EmptyState icon={<Compass />} title={t('notFound')} text={t('notFoundHint')}>
          <LinkButton href={routes.home} variant="primary">
            {t('goHome')}
          </LinkButton>
        </EmptyState>
      </Card>
    </Page>
  );
}
