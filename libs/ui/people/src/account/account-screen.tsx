'use client';

import type { Member } from '@scorebook/contracts';
import { useRoster, useWrite, write } from '@scorebook/ui-api';
import { Button, Card, Columns, LinkButton, Muted, Row, Stack } from '@scorebook/ui-kit';
import { Details, ErrorNotice, Page, routes } from '@scorebook/ui-page';
import { LogOut } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { keepSeat } from '../access/kept-seat';
import { Restricted } from '../access/restricted';
import { useText } from '../messages';
import { PasswordForm } from './password-form';
import { PersonalLinkPanel } from './personal-link-panel';
import { SignOutEverywhere } from './sign-out-everywhere';

export function AccountScreen(): ReactNode {
  return <Restricted to="player">{(viewer) => <Account viewer={viewer} />}</Restricted>;
}

function Account({ viewer }: { viewer: Member }): ReactNode {
  const t = useText('account');
  const common = useText('common');
  const router = useRouter();
  const member = useRoster().data?.members.find(({ id }) => id === viewer.id) ?? viewer;
  const signOut = useWrite(
    () => write('DELETE /session'),
    () => {
      keepSeat(null);
      router.replace(routes.home);
    },
  );

  return (
    <Page
      title={t('title')}
      lead={<Details items={[member.name, common(`roles.${member.role}`)]} />}
      actions={
        <Button disabled={signOut.isPending} onClick={() => signOut.mutate()}>
          <LogOut />
          {t('signOut')}
        </Button>
      }
    >
      <ErrorNotice error={signOut.error} />
      <Columns even>
        <Card title={t('password.title')}>
          <PasswordForm member={member} own />
        </Card>
        <Stack gap="l">
          <Card title={t('link.title')}>
            <PersonalLinkPanel member={member} />
          </Card>
          <Card title={t('notices.title')}>
            <Muted>{t('notices.hint')}</Muted>
            <Row>
              <LinkButton href={routes.notices}>{t('notices.open')}</LinkButton>
            </Row>
          </Card>
          <Card title={t('devices.title')}>
            <Muted>{t('devices.hint', { count: member.access?.sessions ?? 1 })}</Muted>
            <Row>
              <SignOutEverywhere member={member} />
            </Row>
          </Card>
        </Stack>
      </Columns>
    </Page>
  );
}
