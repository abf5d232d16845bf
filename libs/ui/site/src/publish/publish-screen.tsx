'use client';

import { Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { DownloadCard } from './download-card';
import { EmbedCard } from './embed-card';

/** With `?tournament=` or `?congress=`, that one is chosen. */
export function PublishScreen(): ReactNode {
  const t = useText('publish');
  return (
    <Restricted to="arbiter">
      {() => (
        <Page title={t('title')} lead={t('lead')} width="medium">
          <DownloadCard />
          <EmbedCard />
        </Page>
      )}
    </Restricted>
  );
}
