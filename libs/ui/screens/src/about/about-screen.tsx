'use client';

import { buttonClass, Card, Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { Page } from '../parts/page';
import { useText } from '../text/use-text';

export function AboutScreen(): ReactNode {
  const t = useText('shell');
  // These two are plain files, which the app's router does not know.
  const file = (href: string, label: string): ReactNode => (
    <Row>
      <a className={buttonClass({})} href={href}>
        {label}
      </a>
    </Row>
  );
  return (
    <Page title={t('about.title')} lead={t('about.lead')} width="medium">
      <Card title={t('about.credits')}>
        <p>{t('about.pieces')}</p>
        <p>{t('about.others')}</p>
        {file('/licences.txt', t('about.licences'))}
      </Card>
      <Card title={t('about.programs')}>
        <p>{t('about.programsHint')}</p>
        {file('/api-docs/', t('about.reference'))}
      </Card>
    </Page>
  );
}
