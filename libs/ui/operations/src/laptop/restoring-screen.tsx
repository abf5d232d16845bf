'use client';

import type { RestoreState } from '@scorebook/contracts';
import { routeQuery, useSession } from '@scorebook/ui-api';
import { buttonClass, Card, Muted, Notice, Row } from '@scorebook/ui-kit';
import { Loaded, Page, routes } from '@scorebook/ui-page';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import styles from './laptop.module.css';

const RECHECK_MS = 700;

export function RestoringScreen(): ReactNode {
  const t = useText('laptop');
  // The server is away for a moment near the end, so the last answer stands until the next.
  const query = useQuery({
    ...routeQuery('GET /laptop/restore', { follows: [] }),
    refetchInterval: ({ state }) => state.data?.state === 'running' && RECHECK_MS,
    retry: false,
    gcTime: 0,
  });
  return (
    <Page title={t('restore.pageTitle')} width="narrow">
      <Card>{query.data ? <Progress restore={query.data} /> : <Loaded query={query}>{() => null}</Loaded>}</Card>
    </Page>
  );
}

/** Loads a new page, since all that this one remembers is of the club that was replaced. */
function Onward({ href, label }: { href: string; label: string }): ReactNode {
  return (
    <Row>
      <a className={buttonClass({ variant: 'primary' })} href={href}>
        {label}
      </a>
    </Row>
  );
}

function Progress({ restore }: { restore: RestoreState }): ReactNode {
  const t = useText('laptop');
  const { viewer } = useSession();
  switch (restore.state) {
    case 'running':
      return (
        <>
          <p role="status">{t('restore.running')}</p>
          <progress className={styles.progress} aria-label={t('restore.pageTitle')} max={100} value={restore.percent} />
        </>
      );
    case 'done':
      return (
        <>
          <Notice tone="success">{t('restore.done')}</Notice>
          {restore.keptIn && (
            <Muted>
              {t('restore.kept')} <span className={styles.path}>{restore.keptIn}</span>
            </Muted>
          )}
          <Onward href={routes.signIn} label={t('restore.signIn')} />
        </>
      );
    case 'failed':
      return (
        <>
          <Notice tone="danger">
            {t('restore.failed')} {t(`restore.causes.${restore.cause}`)}
          </Notice>
          <Muted>
            <span lang="en">{restore.detail}</span>
          </Muted>
          <Onward href={viewer ? routes.laptop : routes.home} label={t('restore.back')} />
        </>
      );
    case 'none':
      return (
        <>
          <p>{t('restore.idle')}</p>
          <Onward href={routes.home} label={t('restore.continue')} />
        </>
      );
  }
}
