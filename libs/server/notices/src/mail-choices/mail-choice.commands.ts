import { randomInt } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { MailChoice } from '@scorebook/contracts';
import { Database } from '@scorebook/event-store';
import { digestOf, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { AttemptLimiter, loadMember, MemberRecords } from '@scorebook/server-people';
import { Postman } from '../mail-server/postman';
import { noticeText } from '../messages';
import { noticeRefusal } from '../refusals';
import { MailChoiceEntity } from './mail-choice.entity';

const CODE_MS = 60 * 60 * 1000;
/** In the limiter's ten minutes. */
const MOST = { codes: 3, guesses: 8 };

export class ChooseMail extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly choice: MailChoice,
  ) {
    super();
  }
}

/** An address that the club does not know gets nothing but a code, so a slip of the finger tells no stranger who plays whom. */
@CommandHandler(ChooseMail)
export class ChooseMailHandler implements ICommandHandler<ChooseMail> {
  constructor(
    private readonly database: Database,
    private readonly limiter: AttemptLimiter,
    private readonly postman: Postman,
    private readonly records: MemberRecords,
    private readonly units: UnitsOfWork,
  ) {}

  async execute({ context, choice }: ChooseMail): Promise<void> {
    const server = await this.postman.requireServer();
    const { code } = await this.units.run(context, context.actor.id, (unit) => this.save(unit, choice));
    if (code === null) return;
    const failure = await this.postman.send(server, {
      to: choice.address,
      language: choice.language,
      write: (club) => ({
        subject: noticeText('code-subject', { code }),
        paragraphs: [[noticeText('code', { code, club })]],
      }),
    });
    if (failure) throw noticeRefusal('mail-code-not-sent');
  }

  private async save(unit: UnitOfWork, { address, topics, language }: MailChoice): Promise<{ code: string | null }> {
    const memberId = unit.actor.id;
    await loadMember(unit, memberId);
    const earlier = await this.database.repository(MailChoiceEntity).findOneBy({ memberId });
    const inForce = earlier?.codeDigest === null ? earlier : null;
    const known = [inForce?.address, (await this.records.get(memberId)).details.email];
    const trusted = known.some((each) => each?.toLowerCase() === address.toLowerCase());
    if (!trusted) await this.limiter.ration(`mail codes ${memberId}`, MOST.codes);
    const code = trusted ? null : String(randomInt(100_000, 1_000_000));
    const nothingNew = trusted && inForce && topics.every((topic) => inForce.topics.includes(topic));
    const since = nothingNew ? inForce.since : new Date(unit.at);
    const row = { memberId, address, topics, language, since, codeDigest: code && digestOf(code) };
    unit.insert(MailChoiceEntity, row, 'replace');
    return { code };
  }
}

export class ConfirmAddress extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly code: string,
  ) {
    super();
  }
}

@CommandHandler(ConfirmAddress)
export class ConfirmAddressHandler implements ICommandHandler<ConfirmAddress> {
  constructor(
    private readonly database: Database,
    private readonly limiter: AttemptLimiter,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, code }: ConfirmAddress): Promise<void> {
    const asked = { memberId: context.actor.id, codeDigest: digestOf(code) };
    return this.units.run(context, asked.memberId, async (unit) => {
      await this.limiter.ration(`mail guesses ${asked.memberId}`, MOST.guesses);
      const choice = await this.database.repository(MailChoiceEntity).findOneBy(asked);
      if (!choice || Date.parse(unit.at) - choice.since.getTime() > CODE_MS) throw noticeRefusal('wrong-mail-code');
      unit.write(MailChoiceEntity, (rows) => rows.update(asked, { codeDigest: null, since: new Date(unit.at) }));
    });
  }
}

export class StopMail extends Command<void> {
  constructor(readonly context: CommandContext) {
    super();
  }
}

@CommandHandler(StopMail)
export class StopMailHandler implements ICommandHandler<StopMail> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context }: StopMail): Promise<void> {
    const memberId = context.actor.id;
    return this.units.run(context, memberId, (unit) =>
      unit.write(MailChoiceEntity, (rows) => rows.delete({ memberId })),
    );
  }
}
