'use client';

import { isOutage, read, routeKey } from '@scorebook/ui-api';
import { Button, Notice, Row } from '@scorebook/ui-kit';
import { useQuery } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { Page } from './page';

/** Shown when a screen throws, most likely for a script that it could not load: the server is away, or was upgraded. */
export function CrashScreen(): ReactNode {
  const t = useText('page');
  const common = useText('common');
  const { error, errorUpdateCount, isSuccess } = useQuery({
    queryKey: routeKey('GET /health', {}, 'after-crash'),
    queryFn: () => read('GET /health'),
    meta: { follows: [] },
    retry: false,
    gcTime: 0,
  });
  const isBack = errorUpdateCount > 0 && isSuccess;
  useEffect(() => void (isBack && location.reload()), [isBack]);
  return (
    <Page title={t('crash.title')} width="narrow">
      <Notice tone="danger">{isOutage(error) ? common('error.unreachable') : t('crash.text')}</Notice>
      <Row>
        <Button variant="primary" onClick={() => location.reload()}>
          {t('crash.reload')}
        </Button>
      </Row>
    </Page>
  );
}
