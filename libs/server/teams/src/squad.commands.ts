import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewTeam } from '@scorebook/contracts';
import type { TournamentState } from '@scorebook/domain';
import { accepted, type UnitOfWork } from '@scorebook/server-kernel';
import {
  newDecision,
  Squads,
  TournamentCommand,
  TournamentRatings,
  TournamentWriter,
} from '@scorebook/server-tournaments';
import { changeSquad, enterTeam, squadOf, type TeamEntry } from '@scorebook/teams';

@Injectable()
abstract class SquadHandler {
  constructor(
    private readonly ratings: TournamentRatings,
    private readonly squads: Squads,
    protected readonly tournaments: TournamentWriter,
  ) {}

  /** The others got their ratings at the start, so a newcomer gets theirs now. */
  protected async entryOf(unit: UnitOfWork, state: TournamentState, team: NewTeam): Promise<TeamEntry> {
    const entry = await this.squads.entryOf(unit, state, team);
    const unrated = entry.squad.players.filter((player) => state.ratings[player] === undefined);
    const known = state.status === 'draft' ? [] : await this.ratings.forSeeding(state, unrated);
    return { ...entry, ratings: { ...Object.fromEntries(known), ...entry.ratings } };
  }
}

export class EnterTeam extends TournamentCommand<NewTeam> {}

@CommandHandler(EnterTeam)
export class EnterTeamHandler extends SquadHandler implements ICommandHandler<EnterTeam> {
  execute(command: EnterTeam): Promise<void> {
    return this.tournaments.run(command, async (state, unit) =>
      enterTeam(newDecision(state, unit), await this.entryOf(unit, state, { ...command.request, id: undefined })),
    );
  }
}

export class ChangeTeam extends TournamentCommand<NewTeam & { id: string }> {}

@CommandHandler(ChangeTeam)
export class ChangeTeamHandler extends SquadHandler implements ICommandHandler<ChangeTeam> {
  execute(command: ChangeTeam): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      accepted(squadOf(state, command.request.id));
      return changeSquad(state, await this.entryOf(unit, state, command.request));
    });
  }
}
