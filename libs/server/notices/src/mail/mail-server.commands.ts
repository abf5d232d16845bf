import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { MailServerChange } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MailServerEntity, THE_SERVER } from '../mail-server/mail-server.entity';
import { passwordFor } from '../mail-server/password';
import { OutboxEntity } from './outbox.entity';

const QUEUE = 'mail-server';

export class NameMailServer extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly change: MailServerChange,
  ) {
    super();
  }
}

@CommandHandler(NameMailServer)
export class NameMailServerHandler implements ICommandHandler<NameMailServer> {
  constructor(
    private readonly database: Database,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, change }: NameMailServer): Promise<void> {
    return this.units.run(context, QUEUE, async (unit) => {
      const { host, port, security, username, from: sender, clubUrl } = change;
      const password = passwordFor(change, await this.database.repository(MailServerEntity).findOneBy(THE_SERVER));
      const settings = {
        host,
        port,
        security,
        username,
        password,
        sender,
        clubUrl: clubUrl && new URL(clubUrl).origin,
      };
      const times = { since: new Date(unit.at), changedAt: new Date(unit.at), attemptedAt: null, fault: null };
      unit.insert(MailServerEntity, { ...THE_SERVER, ...settings, ...times }, 'replace');
      // What has failed may work now.
      unit.write(OutboxEntity, (rows) => rows.update({ status: 'waiting' }, { dueAt: null }));
    });
  }
}

export class ForgetMailServer extends Command<void> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(ForgetMailServer)
export class ForgetMailServerHandler implements ICommandHandler<ForgetMailServer> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context }: ForgetMailServer): Promise<void> {
    return this.units.run(context, QUEUE, (unit) => {
      unit.write(MailServerEntity, (rows) => rows.delete(THE_SERVER));
      unit.write(OutboxEntity, (rows) => rows.delete({ status: 'waiting' }));
    });
  }
}
