import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Cancellation, TournamentChange } from '@scorebook/contracts';
import { cancelTournament, personsIn, reinstateTournament, setUnrated, streamOf, tournament } from '@scorebook/domain';
import { ok } from '@scorebook/games-core';
import { accepted, Texts } from '@scorebook/server-kernel';
import { TournamentCommand } from '../writer/tournament-command';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';

/** Renames a tournament, or says whether its matches are rated. */
export class AmendTournament extends TournamentCommand<TournamentChange> {}

@CommandHandler(AmendTournament)
export class AmendTournamentHandler implements ICommandHandler<AmendTournament> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: AmendTournament): Promise<void> {
    const [{ name, unrated, reason }, key] = [command.request, streamOf(tournament, command.id)];
    return this.tournaments.run(command, async (state, unit) => {
      const note = unrated === undefined ? null : this.texts.note(unit, reason, personsIn(state));
      const events = unrated === undefined ? [] : accepted(setUnrated(state, unrated, { note }));
      if (name === undefined || name === (await this.texts.get<string>(key))) return ok(events);
      this.texts.put(unit, key, name);
      return ok([{ type: 'tournament.renamed', data: {} }, ...events]);
    });
  }
}

export class CancelTournament extends TournamentCommand<Cancellation> {}

@CommandHandler(CancelTournament)
export class CancelTournamentHandler implements ICommandHandler<CancelTournament> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: CancelTournament): Promise<void> {
    return this.tournaments.run(command, (state, unit) =>
      cancelTournament(newDecision(state, unit), this.texts.add(unit, command.request.reason, personsIn(state))),
    );
  }
}

/** Takes a cancellation back. */
export class ReinstateTournament extends TournamentCommand {}

@CommandHandler(ReinstateTournament)
export class ReinstateTournamentHandler implements ICommandHandler<ReinstateTournament> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: ReinstateTournament): Promise<void> {
    return this.tournaments.run(command, (state, unit) => reinstateTournament(newDecision(state, unit)));
  }
}
