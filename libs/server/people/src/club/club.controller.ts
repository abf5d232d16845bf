import { Body, Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { ClubSettings } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { ChangeSettings } from './change-settings.command';

@Controller()
export class ClubController {
  constructor(private readonly commands: CommandBus) {}

  @Route('PUT', 'club', { access: 'admin', summary: "Change the club's settings", returns: ClubSettings })
  change(
    @Context() context: CommandContext,
    @Body({ schema: ClubSettings }) body: ClubSettings,
  ): Promise<ClubSettings> {
    return this.commands.execute(new ChangeSettings(context, body));
  }
}
