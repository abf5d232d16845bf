'use client';

import { Button, Notice, Row } from '@scorebook/ui-kit';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { Page } from './page';

/** Shown when a screen throws, most likely because the server was upgraded under an open page. */
export function CrashScreen(): ReactNode {
  const t = useText('page');
  return (
    <Page title={t('crash.title')} width="narrow">
      <Notice tone="danger">{t('crash.text')}</Notice>
      <Row>
        <Button variant="primary" onClick={() => location.reload()}>
          {t('crash.reload')}
        </Button>
      </Row>
    </Page>
  );
}
