'use client';

import type { BackupStatus } from '@scorebook/contracts';
import { useSession } from '@scorebook/ui-api';
import { Columns, Notice, Stack } from '@scorebook/ui-kit';
import { Loaded, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { useLaptop } from './api';
import { FolderCard } from './folder-card';
import { NetworkCard } from './network-card';
import { RestoreCard } from './restore-card';
import { StopCard, Stopped } from './stop-card';

export function LaptopScreen(): ReactNode {
  const t = useText('laptop');
  const { atLaptop } = useSession();
  const [last, setLast] = useState<BackupStatus | null>(null);
  if (last) return <Stopped backups={last} />;
  return (
    <Restricted to="admin">
      {() => (
        <Page title={t('title')} lead={t('lead')}>
          {atLaptop ? <Cards onStopped={setLast} /> : <Notice>{t('elsewhere')}</Notice>}
        </Page>
      )}
    </Restricted>
  );
}

function Cards({ onStopped }: { onStopped: (backups: BackupStatus) => void }): ReactNode {
  const { demo } = useSession().club;
  return (
    <Loaded query={useLaptop()}>
      {({ open, secondFolder, dataDirectory }) => (
        <Columns even>
          <Stack>
            <NetworkCard open={open} />
            {!demo && <FolderCard folder={secondFolder} />}
          </Stack>
          <Stack>
            <StopCard directory={dataDirectory} onStopped={onStopped} />
            {!demo && <RestoreCard />}
          </Stack>
        </Columns>
      )}
    </Loaded>
  );
}
