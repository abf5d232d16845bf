'use client';

import { UPLOAD_LIMIT_MB } from '@scorebook/ui-api';
import { FileDrop } from '@scorebook/ui-kit';
import { Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { DoublesCard } from './doubles';
import { JobList } from './job-list';
import { PastImports } from './past-imports';
import { useImportQueue } from './use-import-queue';

export function ImportScreen(): ReactNode {
  return <Restricted to="arbiter">{({ id }) => <Importer key={id} viewer={id} />}</Restricted>;
}

function Importer({ viewer }: { viewer: string }): ReactNode {
  const t = useText('imports');
  const [queue, jobs] = useImportQueue(viewer);
  return (
    <Page title={t('title')} lead={t('lead')} width="medium">
      <FileDrop
        multiple
        label={t('drop')}
        hint={t('dropHint', { limit: UPLOAD_LIMIT_MB })}
        onFiles={(files) => queue.add(files)}
      />
      <JobList queue={queue} jobs={jobs} />
      <PastImports queue={queue} />
      <DoublesCard onMerged={() => queue.recheck()} />
    </Page>
  );
}
