'use client';

import type { ClubStatus } from '@scorebook/contracts';
import { Card, Columns, Facts, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, Loaded, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useClubStatus } from './api';
import { BackupCard } from './backup-card';
import { DamageNotice } from './damage-notice';
import { DutySummary, DutyTable } from './duties';

export function StatusScreen(): ReactNode {
  return <Restricted to="admin">{() => <Status />}</Restricted>;
}

function Status(): ReactNode {
  const t = useText('operations');
  const query = useClubStatus();
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Loaded query={query}>
        {(status) => (
          <>
            {/* An old "everything is running" must not stand while the server is away. */}
            <ErrorNotice error={query.error} />
            {status.damage && <DamageNotice damage={status.damage} />}
            {!query.error && !status.damage && <DutySummary duties={status.duties} />}
            <Columns even>
              <Stack>
                <BackupCard directory={status.backupDirectory} />
                <ServerCard status={status} />
              </Stack>
              {status.duties.length > 0 && <DutyTable duties={status.duties} storage={status.storage} />}
            </Columns>
          </>
        )}
      </Loaded>
    </Page>
  );
}

function ServerCard({ status: { storage, position, liveConnections } }: { status: ClubStatus }): ReactNode {
  const t = useText('operations');
  return (
    <Card title={t('server.title')}>
      <Facts
        items={[
          [t('server.storage'), t(storage === 'embedded' ? 'server.embedded' : 'server.postgres')],
          [t('server.events'), position],
          [t('server.connections'), liveConnections],
        ]}
      />
    </Card>
  );
}
