import { Injectable } from '@nestjs/common';
import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { toTenths } from '@scorebook/competition';
import type { AwardUndo, NewAward, NewPenalty, Reasoned } from '@scorebook/contracts';
import { boardsOf, checkRevision, concernedBy, personsIn, type TournamentState } from '@scorebook/domain';
import { accepted, Texts } from '@scorebook/server-kernel';
import { newDecision, TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';
import { giveAward, givePenalty, teamFixture, undoAward, undoPenalty, type TeamFixture } from '@scorebook/teams';

@Injectable()
abstract class RulingHandler {
  constructor(
    protected readonly texts: Texts,
    protected readonly tournaments: TournamentWriter,
  ) {}
}

function fixtureAsSeen(
  state: TournamentState,
  { fixture: id, revision }: { fixture: string; revision?: number },
): TeamFixture {
  const fixture = accepted(teamFixture(state, id));
  accepted(checkRevision(fixture, revision));
  return fixture;
}

function concernedByAward(state: TournamentState, fixture: TeamFixture, board: number | null | undefined): string[] {
  return concernedBy(state, boardsOf(state, fixture)[(board ?? 0) - 1] ?? fixture);
}

export class GiveAward extends TournamentCommand<NewAward & { fixture: string }> {}

@CommandHandler(GiveAward)
export class GiveAwardHandler extends RulingHandler implements ICommandHandler<GiveAward> {
  execute(command: GiveAward): Promise<void> {
    const { board, losers, reason, dependents = 'keep' } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      const fixture = fixtureAsSeen(state, command.request);
      const note = this.texts.note(unit, reason, concernedByAward(state, fixture, board));
      return giveAward(newDecision(state, unit), fixture, { board, losers, note }, dependents);
    });
  }
}

export class UndoAward extends TournamentCommand<AwardUndo & { fixture: string }> {}

@CommandHandler(UndoAward)
export class UndoAwardHandler extends RulingHandler implements ICommandHandler<UndoAward> {
  execute(command: UndoAward): Promise<void> {
    const { reason, dependents = 'keep' } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      const fixture = fixtureAsSeen(state, command.request);
      const note = this.texts.note(unit, reason, concernedByAward(state, fixture, fixture.team.awards.at(-1)?.board));
      return undoAward(newDecision(state, unit), fixture, { note }, dependents);
    });
  }
}

export class GivePenalty extends TournamentCommand<NewPenalty & { team: string }> {}

@CommandHandler(GivePenalty)
export class GivePenaltyHandler extends RulingHandler implements ICommandHandler<GivePenalty> {
  execute(command: GivePenalty): Promise<void> {
    const { team, matchPoints = 0, gamePoints = 0, reason } = command.request;
    return this.tournaments.run(command, (state, unit) =>
      givePenalty(newDecision(state, unit), team, {
        matchTenths: toTenths(matchPoints),
        gameTenths: toTenths(gamePoints),
        note: this.texts.note(unit, reason, personsIn(state, [team])),
      }),
    );
  }
}

export class UndoPenalty extends TournamentCommand<Reasoned & { team: string; number: number }> {}

@CommandHandler(UndoPenalty)
export class UndoPenaltyHandler extends RulingHandler implements ICommandHandler<UndoPenalty> {
  execute(command: UndoPenalty): Promise<void> {
    const { team, number, reason } = command.request;
    return this.tournaments.run(command, (state, unit) =>
      undoPenalty(newDecision(state, unit), team, number, {
        note: this.texts.note(unit, reason, personsIn(state, [team])),
      }),
    );
  }
}
