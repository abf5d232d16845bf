import { Command } from '@nestjs/cqrs';
import type { CommandContext } from '@scorebook/server-kernel';

/** A command to the tournament `id`. Its handler gives it to `TournamentWriter.run`. */
export abstract class TournamentCommand<Request = void> extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly request: Request,
  ) {
    super();
  }
}
