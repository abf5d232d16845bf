import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ClubSettings } from '@scorebook/contracts';
import { club, CLUB_ID } from '@scorebook/domain';
import { Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { ClubCalendar } from './club-calendar';

export const CLUB_NAME = 'club-name';

export class ChangeSettings extends Command<ClubSettings> {
  constructor(
    readonly context: CommandContext,
    readonly settings: ClubSettings,
  ) {
    super();
  }
}

@CommandHandler(ChangeSettings)
export class ChangeSettingsHandler implements ICommandHandler<ChangeSettings> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly calendar: ClubCalendar,
    private readonly texts: Texts,
  ) {}

  async execute({ context, settings }: ChangeSettings): Promise<ClubSettings> {
    const saved = await this.units.run(context, CLUB_ID, async (unit) => {
      const { name, ...data } = settings;
      await unit.load(club, CLUB_ID);
      unit.record(club, CLUB_ID, [{ type: 'club.settings-changed', data }]);
      this.texts.put(unit, CLUB_NAME, name);
      return settings;
    });
    await this.calendar.changed();
    return saved;
  }
}
