'use client';

import type { ClubMail } from '@scorebook/contracts';
import { routeQuery, write } from '@scorebook/ui-api';
import { Card, Columns, Facts, Field, Muted, Row, Stack } from '@scorebook/ui-kit';
import { ConfirmButton, Form, Loaded, Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import { useFormats } from '@scorebook/ui-text';
import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useText } from '../messages';
import { MailServerForm } from './mail-server-form';

export function MailServerScreen(): ReactNode {
  return <Restricted to="admin">{() => <MailServer />}</Restricted>;
}

function MailServer(): ReactNode {
  const t = useText('mailServer');
  const mail = useQuery(routeQuery('GET /club/mail', { follows: [] }));
  return (
    <Page title={t('title')} lead={t('lead')}>
      <Loaded query={mail}>
        {(club) => (
          <Columns even>
            <Card title={t('server')}>
              <MailServerForm server={club.server} />
            </Card>
            <Stack gap="l">
              <Card title={t('state')}>{club.server ? <Sending {...club} /> : <Muted>{t('off')}</Muted>}</Card>
              {club.server && (
                <Card title={t('test')}>
                  <TestForm to={club.server.from} onTried={mail.refetch} />
                </Card>
              )}
            </Stack>
          </Columns>
        )}
      </Loaded>
    </Page>
  );
}

function Sending({ subscribers, waiting, lastAttempt }: ClubMail): ReactNode {
  const t = useText('mailServer');
  const formats = useFormats();
  const last =
    lastAttempt && t('attempt', { time: formats.dateTime(lastAttempt.at), fault: lastAttempt.fault ?? 'none' });
  return (
    <Stack>
      <Facts
        items={[
          [t('subscribers'), subscribers],
          [t('waiting'), waiting],
          [t('lastAttempt'), last ?? t('noAttempt')],
        ]}
      />
      <Row>
        <ConfirmButton
          label={t('forget')}
          question={t('forgetQuestion')}
          consequence={t('forgetConsequence')}
          perform={() => write('DELETE /club/mail')}
        />
      </Row>
    </Stack>
  );
}

function TestForm({ to, onTried }: { to: string; onTried: () => unknown }): ReactNode {
  const t = useText('mailServer');
  const test = useMutation({
    mutationFn: (address: string) => write('POST /club/mail/test', { body: { to: address } }),
    onSettled: onTried,
  });
  return (
    <Form
      status={test}
      submitLabel={t(test.isPending ? 'sending' : 'send')}
      doneText={t('sent')}
      onSubmit={(field) => test.mutate(field('to'))}
    >
      <Field label={t('to')}>
        <input name="to" type="email" required defaultValue={to} />
      </Field>
    </Form>
  );
}
