import { Controller } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import type { ClubSettings } from '@scorebook/contracts';
import { Context, Route, type CommandContext } from '@scorebook/server-kernel';
import { ChangeSettings } from './change-settings.command';

@Controller()
export class ClubController {
  constructor(private readonly commands: CommandBus) {}

  @Route('PUT /club')
  change(body: ClubSettings, @Context() context: CommandContext): Promise<ClubSettings> {
    return this.commands.execute(new ChangeSettings(context, body));
  }
}
