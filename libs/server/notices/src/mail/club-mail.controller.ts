import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { ClubMail, MailServerChange, TestMail } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import type { Wording } from '@scorebook/messages';
import { AcceptLanguage, Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { MailChoiceEntity, SUBSCRIBED } from '../mail-choices/mail-choice.entity';
import { Postman } from '../mail-server/postman';
import { noticeText } from '../messages';
import { noticeRefusal } from '../refusals';
import { ForgetMailServer, NameMailServer } from './mail-server.commands';
import { Outbox } from './outbox';

@Controller()
export class ClubMailController {
  constructor(
    private readonly commands: CommandBus,
    private readonly database: Database,
    private readonly outbox: Outbox,
    private readonly postman: Postman,
  ) {}

  @Route('GET /club/mail')
  async show(): Promise<ClubMail> {
    const row = await this.postman.server();
    const counts = {
      subscribers: await this.database.repository(MailChoiceEntity).countBy(SUBSCRIBED),
      waiting: await this.outbox.membersWaiting(),
    };
    if (!row) return { server: null, lastAttempt: null, ...counts };
    const { host, port, security, username, sender: from, clubUrl, attemptedAt, fault } = row;
    return {
      server: { host, port, security, username, from, clubUrl },
      lastAttempt: attemptedAt && { at: attemptedAt.toISOString(), fault },
      ...counts,
    };
  }

  @Route('PUT /club/mail')
  async name(change: MailServerChange, @Context() context: CommandContext): Promise<ClubMail> {
    await this.commands.execute(new NameMailServer(context, change));
    return this.show();
  }

  @Route('DELETE /club/mail')
  forget(@Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new ForgetMailServer(context));
  }

  @Route('POST /club/mail/test')
  async test({ to }: TestMail, @AcceptLanguage() { language }: Wording): Promise<void> {
    const server = await this.postman.requireServer();
    const failure = await this.postman.send(server, {
      to,
      language,
      write: (club) => ({
        subject: noticeText('test-subject'),
        paragraphs: [[noticeText('test', { club }), ...(server.clubUrl ? [`${server.clubUrl}/notices/`] : [])]],
      }),
    });
    if (failure) throw noticeRefusal('test-mail-not-sent', { fault: failure.fault, detail: failure.detail });
  }
}
