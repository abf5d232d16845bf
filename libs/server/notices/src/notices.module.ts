import { Module } from '@nestjs/common';
import { LiveModule } from '@scorebook/server-live';
import { IdentityModule, MembersModule } from '@scorebook/server-people';
import { TournamentsModule } from '@scorebook/server-tournaments';
import { AgendaReader } from './agenda/agenda-reader';
import { NameReader } from './agenda/name-reader';
import { BadgeController } from './badge/badge.controller';
import { NoticesView } from './badge/notices.view';
import { CloseCalendarHandler, IssueCalendarHandler } from './calendar/calendar.commands';
import { CalendarController } from './calendar/calendar.controller';
import { GetCalendarHandler } from './calendar/calendar.query';
import { ChooseMailHandler, ConfirmAddressHandler, StopMailHandler } from './mail-choices/mail-choice.commands';
import { MailChoicesController } from './mail-choices/mail-choices.controller';
import { ForgetMailServerHandler, NameMailServerHandler } from './mail/mail-server.commands';
import { Postman } from './mail-server/postman';
import { ClubMailController } from './mail/club-mail.controller';
import { Mailer } from './mail/mailer';
import { NewsReader } from './mail/news-reader';
import { Outbox } from './mail/outbox';

@Module({
  imports: [IdentityModule, LiveModule, MembersModule, TournamentsModule],
  controllers: [BadgeController, CalendarController, ClubMailController, MailChoicesController],
  providers: [
    AgendaReader,
    Mailer,
    NameReader,
    NewsReader,
    NoticesView,
    Outbox,
    Postman,
    ChooseMailHandler,
    CloseCalendarHandler,
    ConfirmAddressHandler,
    ForgetMailServerHandler,
    GetCalendarHandler,
    IssueCalendarHandler,
    NameMailServerHandler,
    StopMailHandler,
  ],
})
export class NoticesModule {}
