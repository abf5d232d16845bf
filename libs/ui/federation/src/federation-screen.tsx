'use client';

import { Button, Card, Columns, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ListCard } from './list/list-card';
import { ListSearch } from './list/list-search';
import { RefreshDialog } from './list/refresh-dialog';
import { useLists } from './list/use-lists';
import { useText } from './messages';
import { MembersCard } from './people/members-card';

export function FederationScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <Federation />}</Restricted>;
}

function RefreshCard(): ReactNode {
  const t = useText('federation');
  const [open, setOpen] = useState(false);
  const [changed, setChanged] = useState<number>();
  const onDone = (count: number): void => {
    setChanged(count);
    setOpen(false);
  };
  return (
    <Card title={t('refresh.title')}>
      <Stack>
        <Muted>{t('refresh.lead')}</Muted>
        {changed !== undefined && <Notice tone="success">{t('refresh.done', { count: changed })}</Notice>}
        <Row>
          <Button variant="primary" onClick={() => setOpen(true)}>
            <RefreshCw />
            {t('refresh.open')}
          </Button>
        </Row>
      </Stack>
      {open && <RefreshDialog onDone={onDone} onClose={() => setOpen(false)} />}
    </Card>
  );
}

function Federation(): ReactNode {
  const t = useText('federation');
  const hasList = Boolean(useLists().data?.items.length);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Columns even>
        <Stack>
          <ListCard />
          {hasList && (
            <>
              <RefreshCard />
              <Card>
                <ListSearch />
              </Card>
            </>
          )}
        </Stack>
        <MembersCard />
      </Columns>
    </Page>
  );
}
