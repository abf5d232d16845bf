'use client';

import { Card, EmptyState } from '@scorebook/ui-kit';
import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { LinkButton } from '../parts/links';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useText } from '../text/use-text';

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
