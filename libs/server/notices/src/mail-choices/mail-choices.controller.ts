import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { MailChoice, MailCode, OwnMail } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { MemberRecords } from '@scorebook/server-people';
import { Postman } from '../mail-server/postman';
import { ChooseMail, ConfirmAddress, StopMail } from './mail-choice.commands';
import { MailChoiceEntity } from './mail-choice.entity';

@Controller()
export class MailChoicesController {
  constructor(
    private readonly commands: CommandBus,
    private readonly database: Database,
    private readonly postman: Postman,
    private readonly records: MemberRecords,
  ) {}

  @Route('GET /notices/mail')
  async show(@Context() { actor }: CommandContext): Promise<OwnMail> {
    const row = await this.database.repository(MailChoiceEntity).findOneBy({ memberId: actor.id });
    return {
      available: (await this.postman.server()) !== null,
      rosterAddress: (await this.records.find([actor.id])).get(actor.id)?.details.email ?? null,
      choice: row && { address: row.address, topics: row.topics, language: row.language, confirmed: !row.codeDigest },
    };
  }

  @Route('PUT /notices/mail')
  async choose(choice: MailChoice, @Context() context: CommandContext): Promise<OwnMail> {
    await this.commands.execute(new ChooseMail(context, choice));
    return this.show(context);
  }

  @Route('POST /notices/mail/confirmation')
  async confirm({ code }: MailCode, @Context() context: CommandContext): Promise<OwnMail> {
    await this.commands.execute(new ConfirmAddress(context, code));
    return this.show(context);
  }

  @Route('DELETE /notices/mail')
  stop(@Context() context: CommandContext): Promise<void> {
    return this.commands.execute(new StopMail(context));
  }
}
