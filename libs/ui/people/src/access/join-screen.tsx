'use client';

import { isTransient, useWrite, write } from '@scorebook/ui-api';
import { Button, LinkButton, Loading, Notice, Row } from '@scorebook/ui-kit';
import { ErrorNotice, Page, routes } from '@scorebook/ui-page';
import { useRouter } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { useText } from '../messages';
import { useLinkToken } from './use-link-token';

export function JoinScreen(): ReactNode {
  const t = useText('access');
  const common = useText('common');
  const router = useRouter();
  const token = useLinkToken();
  const { mutate, error, isIdle, variables } = useWrite(
    (token: string) => write('POST /session/link', { body: { token } }),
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
          {isTransient(error) && variables && (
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
