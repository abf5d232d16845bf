import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, Setup } from '@scorebook/contracts';
import { club, CLUB_ID, DEFAULT_CLUB, member } from '@scorebook/domain';
import { CLUB_NAME } from '../club/change-settings.command';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { Texts } from '../platform/texts';
import { Credentials } from './credentials';

export class SetUpClub extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: Setup,
  ) {
    super();
  }
}

@CommandHandler(SetUpClub)
export class SetUpClubHandler implements ICommandHandler<SetUpClub> {
  constructor(
    private readonly changes: Changes,
    private readonly credentials: Credentials,
    private readonly people: People,
    private readonly texts: Texts,
  ) {}

  execute({ context, request }: SetUpClub): Promise<Created> {
    return this.changes.run(context, CLUB_ID, async (change) => {
      await this.credentials.spendSetupLink(change, request.token);
      const settings = (await change.load(club, CLUB_ID)) ?? DEFAULT_CLUB;
      change.record(club, CLUB_ID, [{ type: 'club.settings-changed', data: settings }]);
      this.texts.put(change, CLUB_NAME, request.clubName);

      const id = randomUUID();
      change.record(member, id, [{ type: 'member.joined', data: { role: 'admin' } }]);
      this.people.name(change, id, request.name);
      await this.credentials.setPassword(change, id, request.username, request.password);
      return { id };
    });
  }
}
