'use client';

import { useSession, write } from '@scorebook/ui-api';
import { Card, FileDrop, Notice } from '@scorebook/ui-kit';
import { ErrorNotice } from '@scorebook/ui-page';
import { SetupScreen } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { useRestore } from './use-restore';

export function FirstScreen(): ReactNode {
  return <SetupScreen>{useSession().atLaptop && <RestoreInstead />}</SetupScreen>;
}

function RestoreInstead(): ReactNode {
  const t = useText('laptop');
  const restore = useRestore((file: File) => write('POST /setup/restore', { body: file }));
  return (
    <Card title={t('restore.firstTitle')}>
      <p>{t('restore.firstText')}</p>
      {restore.isPending || restore.isSuccess ? (
        <Notice>{t('restore.sending')}</Notice>
      ) : (
        <FileDrop
          label={t('restore.file')}
          hint={t('restore.fileHint')}
          onFiles={([file]) => file && restore.mutate(file)}
        />
      )}
      <ErrorNotice error={restore.error} />
    </Card>
  );
}
