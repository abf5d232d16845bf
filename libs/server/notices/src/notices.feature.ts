import { personalTable, type Feature } from '@scorebook/server-kernel';
import { CalendarEntity } from './calendar/calendar.entity';
import { MailChoiceEntity } from './mail-choices/mail-choice.entity';
import { MailServerEntity } from './mail-server/mail-server.entity';
import { Mailer } from './mail/mailer';
import { OutboxEntity } from './mail/outbox.entity';
import { noticesMessages } from './messages';
import { CreateNotices } from './migrations/create-notices';
import { NoticesModule } from './notices.module';

/** Tells players what waits for them: by a badge, a calendar and mail. */
export const noticesFeature: Feature = {
  name: 'notices',
  modules: [NoticesModule],
  messages: noticesMessages,
  tables: [
    // Whoever had a member's sign-in could have kept the calendar, or entered an address of their own.
    { ...personalTable(CalendarEntity, 'memberId'), grantsAccess: true, backup: true },
    { ...personalTable(MailChoiceEntity, 'memberId'), grantsAccess: true, backup: true },
    // Not backed up: the password would travel with every backup, and a restored copy would write to the members.
    { entity: MailServerEntity, personalData: 'none' },
    personalTable(OutboxEntity, 'memberId'),
  ],
  migrations: [CreateNotices],
  jobs: [Mailer],
};
