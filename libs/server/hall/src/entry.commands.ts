import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuseForCongress } from '@scorebook/congress';
import type { AbsenceChange, Registration } from '@scorebook/contracts';
import {
  cancelRegistration,
  checkMaySetAbsence,
  checkOwnEntry,
  entryOf,
  holds,
  playsFor,
  register,
  setAbsence,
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
      // The event's own route holds a player to the limits, and to one section.
      if (state.section && !entryOf(state, player) && !holds(unit.actor, 'arbiter'))
        return refuseForCongress('enter-through-event');
      await this.people.requireMembers([player], unit, state.players);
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
      return withdraw(newDecision(state, unit), player);
    });
  }
}

export class SetAbsence extends TournamentCommand<AbsenceChange & { player: string; round: number }> {}

@CommandHandler(SetAbsence)
export class SetAbsenceHandler implements ICommandHandler<SetAbsence> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: SetAbsence): Promise<void> {
    const { player, round, absence } = command.request;
    return this.tournaments.run(command, (state, { actor }) => {
      accepted(checkMaySetAbsence(state, actor, command.request));
      return setAbsence(state, player, round, absence);
    });
  }
}
