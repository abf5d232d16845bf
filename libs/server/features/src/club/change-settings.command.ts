import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ClubSettings } from '@scorebook/contracts';
import { club, CLUB_ID } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { Texts } from '../platform/texts';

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
    private readonly changes: Changes,
    private readonly texts: Texts,
  ) {}

  execute({ context, settings }: ChangeSettings): Promise<ClubSettings> {
    return this.changes.run(context, CLUB_ID, async (change) => {
      const { name, ...data } = settings;
      await change.load(club, CLUB_ID);
      change.record(club, CLUB_ID, [{ type: 'club.settings-changed', data }]);
      this.texts.put(change, CLUB_NAME, name);
      return settings;
    });
  }
}
