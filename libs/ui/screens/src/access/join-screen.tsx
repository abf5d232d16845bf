'use client';

import { Button, Loading, Notice, Row } from '@scorebook/ui-kit';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Unreachable, write } from '../api/http';
import { useWrite } from '../api/use-write';
import { ErrorNotice } from '../parts/error-notice';
import { LinkButton } from '../parts/links';
import { Page } from '../parts/page';
import { routes } from '../routes';
import { useText } from '../text/use-text';
import { useLinkToken } from './use-link-token';

export function JoinScreen(): ReactNode {
  const t = useText('access');
  const common = useText('common');
  const router = useRouter();
  const token = useLinkToken();
  const { mutate, error, isIdle, variables } = useWrite(
    (token: string) => write('POST', 'session/link', { token }),
    () => router.replace(routes.home),
  );

  useEffect(() => {
    if (!token) return;
    mutate(token);
    // The link is as good as a password, so it must not stay in the address bar.
    history.replaceState(null, '', routes.join);
  }, [token, mutate]);

  const incomplete = isIdle && !token;
  return (
    <Page title={t('join.title')} width="narrow">
      {incomplete && <Notice tone="warning">{t('join.incomplete')}</Notice>}
      <ErrorNotice error={error} />
      {incomplete || error ? (
        <Row>
          {error instanceof Unreachable && variables && (
            <Button variant="primary" onClick={() => mutate(variables)}>
              {common('retry')}
            </Button>
          )}
          <LinkButton href={routes.signIn}>{t('join.usePassword')}</LinkButton>
        </Row>
      ) : (
        <Loading label={t('join.working')} />
      )}
    </Page>
  );
}
