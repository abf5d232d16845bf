import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewRequest } from '@scorebook/contracts';
import { askArbiter, closeRequest, entrantOf, isMemberId } from '@scorebook/domain';
import { peopleRefusal } from '@scorebook/server-people';
import { TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';

/** Calls the arbiter, or asks for a bye or to be entered. */
export class AskArbiter extends TournamentCommand<NewRequest> {}

@CommandHandler(AskArbiter)
export class AskArbiterHandler implements ICommandHandler<AskArbiter> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: AskArbiter): Promise<void> {
    return this.tournaments.run(command, (state, { actor }) => {
      if (!isMemberId(actor.id)) throw peopleRefusal('members-only');
      return askArbiter(state, { player: entrantOf(state, actor.id), round: null, ...command.request });
    });
  }
}

/** A player takes their request back, or an arbiter answers or declines it. */
export class CloseRequest extends TournamentCommand<{ number: number }> {}

@CommandHandler(CloseRequest)
export class CloseRequestHandler implements ICommandHandler<CloseRequest> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: CloseRequest): Promise<void> {
    return this.tournaments.run(command, (state, { actor }) => closeRequest(state, command.request.number, actor));
  }
}
