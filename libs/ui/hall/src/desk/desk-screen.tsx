'use client';

import type { JoinRequest } from '@scorebook/contracts';
import { useJoinRequests, useWrite, write } from '@scorebook/ui-api';
import { Button, Card, Columns, EmptyState, lineStyles, LinkButton, Muted } from '@scorebook/ui-kit';
import { ConfirmButton, Details, ErrorNotice, Loaded, Page, routes } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useFormats } from '@scorebook/ui-text';
import { DoorOpen, IdCard } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { AddressCard } from './address-card';
import { ApproveDialog } from './approve-dialog';

export function DeskScreen(): ReactNode {
  return <Restricted to="arbiter">{() => <Desk />}</Restricted>;
}

function Desk(): ReactNode {
  const t = useText('hall');
  return (
    <Page
      title={t('desk.title')}
      lead={t('desk.lead')}
      actions={
        <LinkButton href={routes.cards}>
          <IdCard />
          {t('cards.title')}
        </LinkButton>
      }
    >
      <Columns>
        <Waiting />
        <AddressCard />
      </Columns>
    </Page>
  );
}

export function Waiting(): ReactNode {
  const t = useText('hall');
  const formats = useFormats();
  const waiting = useJoinRequests();
  const [opened, setOpened] = useState<JoinRequest>();
  const decline = useWrite((id: string) => write('DELETE /hall/join-requests/{id}', { path: { id } }));
  const declineAll = (waiting.data?.length ?? 0) > 2 && (
    <ConfirmButton
      size="small"
      label={t('desk.declineAll.label')}
      question={t('desk.declineAll.question')}
      consequence={t('desk.declineAll.consequence')}
      perform={() => write('DELETE /hall/join-requests')}
    />
  );
  return (
    <Card flush title={t('desk.waiting')} action={declineAll}>
      <Loaded query={waiting}>
        {(requests) =>
          requests.length === 0 ? (
            <EmptyState icon={<DoorOpen />} title={t('desk.empty')} text={t('desk.emptyHint')} />
          ) : (
            <ul className={lineStyles.lines}>
              {requests.map((request) => (
                <li key={request.id}>
                  <div>
                    <strong>{request.name}</strong>
                    <Muted>
                      <Details items={[t('desk.code', { code: request.code }), formats.time(request.at)]} />
                    </Muted>
                  </div>
                  <Button variant="quiet" onClick={() => decline.mutate(request.id)}>
                    {t('desk.decline')}
                  </Button>
                  <Button variant="primary" onClick={() => setOpened(request)}>
                    {t('desk.approve')}
                  </Button>
                </li>
              ))}
            </ul>
          )
        }
      </Loaded>
      <div className={lineStyles.inset}>
        <ErrorNotice error={decline.error} />
      </div>
      {opened && <ApproveDialog request={opened} onClose={() => setOpened(undefined)} />}
    </Card>
  );
}
