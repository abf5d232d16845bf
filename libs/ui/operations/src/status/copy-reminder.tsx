import type { BackupStatus } from '@scorebook/contracts';
import { useHasRole, useSession, useWrite, write } from '@scorebook/ui-api';
import { Button, LinkButton, Notice, Row, Stack } from '@scorebook/ui-kit';
import { ErrorNotice, routes } from '@scorebook/ui-page';
import type { ReactNode } from 'react';
import { useText } from '../messages';

export function CopyReminder({ status: { elsewhere, latest } }: { status: BackupStatus }): ReactNode {
  const t = useText('operations');
  const [isAdmin, { atLaptop }] = [useHasRole('admin'), useSession()];
  const copied = useWrite(() => write('POST /club/backups/copied'));
  return (
    <Notice tone="warning">
      <Stack gap="s">
        <p>
          {t(elsewhere ? 'backup.due.old' : 'backup.due.never')} {!isAdmin && t('backup.due.tell')}
        </p>
        {isAdmin && (
          <Row>
            {atLaptop && (
              <LinkButton size="small" href={routes.laptop}>
                {t('backup.due.stick')}
              </LinkButton>
            )}
            {latest && (
              <Button size="small" disabled={copied.isPending} onClick={() => copied.mutate()}>
                {t('backup.due.copied')}
              </Button>
            )}
          </Row>
        )}
        <ErrorNotice error={copied.error} />
      </Stack>
    </Notice>
  );
}
