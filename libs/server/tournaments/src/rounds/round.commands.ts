import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Reasoned, RoundTimes } from '@scorebook/contracts';
import { finishEarly, personsIn, publishDraft, releaseRound, timeRound, traitsOf, voidRound } from '@scorebook/domain';
import { Texts } from '@scorebook/server-kernel';
import { TournamentCommand } from '../writer/tournament-command';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';
import { Drafter } from './drafter';

/** Publishes the draft or, when there is none, whatever the format has next. */
export class PublishRound extends TournamentCommand<Reasoned> {}

@CommandHandler(PublishRound)
export class PublishRoundHandler implements ICommandHandler<PublishRound> {
  constructor(
    private readonly drafter: Drafter,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: PublishRound): Promise<void> {
    return this.tournaments.run(command, async (loaded, unit) => {
      const decision = newDecision(loaded, unit);
      if (!traitsOf(loaded).paired) return releaseRound(decision, await this.drafter.readyForDraw(unit, decision));
      const { state } = loaded.draft ? decision : await this.drafter.draft(unit, decision, {});
      const begun = await this.drafter.begunIn(unit, state, state.draft?.round ?? 0);
      const note = this.texts.note(unit, command.request.reason, personsIn(state));
      return publishDraft(decision, { note }, begun);
    });
  }
}

/** Takes back the latest round with its games. */
export class VoidRound extends TournamentCommand<Reasoned & { round: number }> {}

@CommandHandler(VoidRound)
export class VoidRoundHandler implements ICommandHandler<VoidRound> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: VoidRound): Promise<void> {
    const { round, reason } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      const note = this.texts.note(unit, reason, personsIn(state));
      return voidRound(newDecision(state, unit), round, { note });
    });
  }
}

/** Announces when a round starts and ends. */
export class TimeRound extends TournamentCommand<RoundTimes & { round: number }> {}

@CommandHandler(TimeRound)
export class TimeRoundHandler implements ICommandHandler<TimeRound> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: TimeRound): Promise<void> {
    const { round, ...times } = command.request;
    return this.tournaments.run(command, (state) => timeRound(state, round, times));
  }
}

/** Ends the tournament after the rounds that have been played. */
export class FinishEarly extends TournamentCommand<Reasoned> {}

@CommandHandler(FinishEarly)
export class FinishEarlyHandler implements ICommandHandler<FinishEarly> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: FinishEarly): Promise<void> {
    return this.tournaments.run(command, (state, unit) => {
      const note = this.texts.note(unit, command.request.reason, personsIn(state));
      return finishEarly(newDecision(state, unit), { note });
    });
  }
}
