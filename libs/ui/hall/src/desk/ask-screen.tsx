'use client';

import type { JoinTicket } from '@scorebook/contracts';
import { queriesOf, routeKey, useSession, useWrite, write } from '@scorebook/ui-api';
import { Button, Card, Loading, Muted, NameField, Notice } from '@scorebook/ui-kit';
import { ErrorNotice, Form, Page, routes } from '@scorebook/ui-page';
import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useRouter } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { useText } from '../messages';
import { savedTicket, saveTicket } from './saved-ticket';
import styles from './hall.module.css';

const POLL_MS = 1500;

export function AskScreen(): ReactNode {
  const t = useText('hall');
  const router = useRouter();
  const signedIn = useSession().viewer !== null;
  const [ticket, setTicket] = useState(savedTicket);
  const [replaces, setReplaces] = useState<string>();
  const ask = useWrite((name: string) => write('POST /hall/join-requests', { body: { name, replaces } }), keep);

  function keep(next: JoinTicket | null): void {
    saveTicket(next);
    setTicket(next);
  }

  function restart({ token }: JoinTicket): void {
    // If this is lost, the next request withdraws it.
    write('POST /hall/join-requests/withdrawal', { body: { token } }).catch(() => {});
    setReplaces(token);
    keep(null);
  }

  useEffect(() => {
    if (!signedIn) return;
    saveTicket(null);
    router.replace(routes.home);
  }, [signedIn, router]);

  return (
    <Page title={t('ask.title')} lead={!ticket && t('ask.lead')} width="narrow">
      <Card>
        {ticket ? (
          <Waiting ticket={ticket} onRestart={() => restart(ticket)} />
        ) : (
          <Form status={ask} submitLabel={t('ask.submit')} onSubmit={(field) => ask.mutate(field('name'))}>
            <NameField label={t('ask.name')} hint={t('ask.nameHint')} name="name" autoComplete="name" />
          </Form>
        )}
      </Card>
      {!ticket && <Notice>{t('ask.card')}</Notice>}
    </Page>
  );
}

function Waiting({ ticket: { token, code }, onRestart }: { ticket: JoinTicket; onRestart: () => void }): ReactNode {
  const t = useText('hall');
  const client = useQueryClient();
  const { data: status = 'waiting', error } = useQuery({
    queryKey: routeKey('POST /hall/join-requests/claim', {}, 'status', token),
    queryFn: async () => {
      const answer = await write('POST /hall/join-requests/claim', { body: { token } });
      // An approval whose answer was lost may still have signed the phone in.
      if (answer.status !== 'waiting') await client.invalidateQueries(queriesOf('GET /session'));
      return answer.status;
    },
    refetchInterval: ({ state: { data = 'waiting' } }) => data === 'waiting' && POLL_MS,
  });

  if (status === 'approved') return <Loading label={t('ask.approved')} />;
  return (
    <div className={styles.ticket}>
      {status === 'waiting' ? (
        <>
          <h2>{t('ask.show')}</h2>
          <strong data-code>{code}</strong>
          <Muted>{t('ask.waiting')}</Muted>
        </>
      ) : (
        <Notice tone="warning">{t(`ask.${status}`)}</Notice>
      )}
      <ErrorNotice error={error} />
      <Button variant={status === 'waiting' ? 'quiet' : 'primary'} onClick={onRestart}>
        {t('ask.again')}
      </Button>
    </div>
  );
}
