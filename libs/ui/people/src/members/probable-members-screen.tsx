'use client';

import type { ProbableMember } from '@scorebook/contracts';
import { routeQuery, useWrite, write } from '@scorebook/ui-api';
import { Badge, Button, Card, EmptyState, Link, LinkButton, Muted, Notice, Row, Stack } from '@scorebook/ui-kit';
import { Details, ErrorNotice, Loaded, Page, playerUrl, routes } from '@scorebook/ui-page';
import { useFormats } from '@scorebook/ui-text';
import { useQuery } from '@tanstack/react-query';
import { UserCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Restricted } from '../access/restricted';
import { useText } from '../messages';
import styles from './members-screen.module.css';

export function ProbableMembersScreen(): ReactNode {
  return <Restricted to="admin">{() => <Probable />}</Restricted>;
}

function Probable(): ReactNode {
  const t = useText('members');
  const [done, setDone] = useState<string>();
  const list = useQuery(routeQuery('GET /guests/probable-members', { follows: [] }));
  return (
    <Page
      title={t('probable.title')}
      lead={t('probable.lead')}
      width="medium"
      actions={<LinkButton href={routes.members}>{t('probable.back')}</LinkButton>}
    >
      <Loaded query={list}>
        {({ items, total }) => (
          <Stack>
            {done && <Notice tone="success">{done}</Notice>}
            {items.length === 0 && (
              <Card>
                <EmptyState icon={<UserCheck />} title={t('probable.none')} />
              </Card>
            )}
            {items.map((pair) => (
              <Pair key={pair.guest.id + pair.member.id} pair={pair} onDone={setDone} />
            ))}
            {total > items.length && <Muted>{t('probable.more', { count: total - items.length })}</Muted>}
          </Stack>
        )}
      </Loaded>
    </Page>
  );
}

function Pair({ pair, onDone }: { pair: ProbableMember; onDone: (message: string) => void }): ReactNode {
  const t = useText('members');
  const { guest, member, by, games } = pair;
  const names = { guest: guest.name, member: member.name };
  const decide = useWrite(async (same: boolean) => {
    if (same) await write('POST /members/{id}/merge', { path: { id: member.id }, body: { duplicate: guest.id } });
    else await write('POST /guests/{id}/not-member', { path: { id: guest.id }, body: { member: member.id } });
    onDone(t(same ? 'probable.merged' : 'probable.keptApart', names));
  });
  return (
    <Card>
      <Stack>
        <div className={styles.pair}>
          <Side role={t('probable.guest', { games })} person={guest} />
          <Side role={t('probable.member')} person={member} />
        </div>
        <ErrorNotice error={decide.error} />
        <Row>
          <Button
            variant="primary"
            aria-label={t('probable.mergeNamed', names)}
            disabled={decide.isPending}
            onClick={() => decide.mutate(true)}
          >
            {t('merge.label')}
          </Button>
          <Button
            aria-label={t('probable.notSameNamed', names)}
            disabled={decide.isPending}
            onClick={() => decide.mutate(false)}
          >
            {t('probable.notSame')}
          </Button>
          <Badge tone={by === 'near' ? 'neutral' : 'accent'}>{t(`probable.by.${by}`)}</Badge>
        </Row>
      </Stack>
    </Card>
  );
}

function Side({ role, person }: { role: string; person: ProbableMember['member'] }): ReactNode {
  const t = useText('members');
  const formats = useFormats();
  const { id, name, born, outsideId } = person;
  const facts = [
    born && t('facts.born', { born: born.length === 4 ? born : formats.day(born) }),
    outsideId && t('facts.outsideId', { id: outsideId }),
  ];
  return (
    <div>
      <div className={styles.aside}>{role}</div>
      <Link href={playerUrl(id)}>
        <strong>{name}</strong>
      </Link>
      <div className={styles.aside}>
        <Details items={facts} />
      </div>
    </div>
  );
}
