import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Registration } from '@scorebook/contracts';
import {
  cancelRegistration,
  checkOwnEntry,
  playsFor,
  register,
  withdraw,
  type TournamentState,
} from '@scorebook/domain';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { newDecision, TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';

/** Players manage their own entries. An arbiter may do it for them, which the log then records. */
function actFor(unit: UnitOfWork, state: TournamentState, player: string): void {
  if (!playsFor(state, unit.actor.id, player)) unit.onBehalfOf = accepted(checkOwnEntry(state, unit.actor, player));
}

/** Puts a player on the list, and checks them in or out. */
export class RegisterPlayer extends TournamentCommand<Registration & { player: string }> {}

@CommandHandler(RegisterPlayer)
export class RegisterPlayerHandler implements ICommandHandler<RegisterPlayer> {
  constructor(
    private readonly people: People,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: RegisterPlayer): Promise<void> {
    const { player, checkedIn } = command.request;
    return this.tournaments.run(command, async (state, unit) => {
      actFor(unit, state, player);
      await this.people.requireMembers([player], unit);
      return register(state, player, checkedIn);
    });
  }
}

export class CancelRegistration extends TournamentCommand<{ player: string }> {}

@CommandHandler(CancelRegistration)
export class CancelRegistrationHandler implements ICommandHandler<CancelRegistration> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: CancelRegistration): Promise<void> {
    const { player } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      actFor(unit, state, player);
      return cancelRegistration(state, player);
    });
  }
}

export class WithdrawPlayer extends TournamentCommand<{ player: string }> {}

@CommandHandler(WithdrawPlayer)
export class WithdrawPlayerHandler implements ICommandHandler<WithdrawPlayer> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: WithdrawPlayer): Promise<void> {
    const { player } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      actFor(unit, state, player);
      return withdraw(newDecision(state), player);
    });
  }
}
