import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, Setup } from '@scorebook/contracts';
import { club, CLUB_ID, DEFAULT_CLUB, member } from '@scorebook/domain';
import { Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { CLUB_NAME } from '../club/change-settings.command';
import { People } from '../names/people';
import { peopleRefusal } from '../refusals';
import { Roster } from '../roster/roster';
import { Credentials } from './credentials';

export class SetUpClub extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: Setup,
    readonly atLaptop: boolean,
  ) {
    super();
  }
}

@CommandHandler(SetUpClub)
export class SetUpClubHandler implements ICommandHandler<SetUpClub> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly credentials: Credentials,
    private readonly people: People,
    private readonly roster: Roster,
    private readonly texts: Texts,
  ) {}

  execute({ context, request, atLaptop }: SetUpClub): Promise<Created> {
    return this.units.run(context, CLUB_ID, async (unit) => {
      if (request.token === undefined && (!atLaptop || (await this.roster.admins()).length > 0))
        throw peopleRefusal('setup-link-not-valid');
      await this.credentials.spendSetupLink(unit, request.token);
      const settings = (await unit.load(club, CLUB_ID)) ?? DEFAULT_CLUB;
      unit.record(club, CLUB_ID, [{ type: 'club.settings-changed', data: settings }]);
      this.texts.put(unit, CLUB_NAME, request.clubName);

      const id = randomUUID();
      unit.record(member, id, [{ type: 'member.joined', data: { role: 'admin' } }]);
      this.people.name(unit, id, request.name);
      await this.credentials.setPassword(unit, id, request.username, request.password);
      return { id };
    });
  }
}
