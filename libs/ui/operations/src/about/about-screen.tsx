'use client';

import { buttonClass, Card, Row } from '@scorebook/ui-kit';
import { Page } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function AboutScreen(): ReactNode {
  const t = useText('about');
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
