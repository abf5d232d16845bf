'use client';

import { Columns } from '@scorebook/ui-kit';
import { Page } from '@scorebook/ui-page';
import { Restricted } from '@scorebook/ui-people';
import type { ReactNode } from 'react';
import { NoticeList } from './badge/notice-list';
import { CalendarCard } from './calendar/calendar-card';
import { MailCard } from './mail/mail-card';
import { useText } from './messages';

export function NoticesScreen(): ReactNode {
  const t = useText('notices');
  return (
    <Restricted to="player">
      {({ id }) => (
        <Page title={t('title')}>
          <NoticeList viewerId={id} />
          <Columns even key={id}>
            <CalendarCard />
            <MailCard />
          </Columns>
        </Page>
      )}
    </Restricted>
  );
}
