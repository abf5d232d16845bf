import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewTournament, RulesChange } from '@scorebook/contracts';
import { changeRules, discardTournament, personsIn, streamOf, tournament } from '@scorebook/domain';
import { accepted, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { PrizeCopier } from '../prizes/prize-copier';
import { TournamentCommand } from '../writer/tournament-command';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';
import { SetUpReader } from './set-up-reader';

/** Creates a tournament, as a draft. */
export class SetUpTournament extends Command<Created> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewTournament,
  ) {
    super();
  }
}

@CommandHandler(SetUpTournament)
export class SetUpTournamentHandler implements ICommandHandler<SetUpTournament> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly prizes: PrizeCopier,
    private readonly reader: SetUpReader,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, request }: SetUpTournament): Promise<Created> {
    const id = randomUUID();
    return this.units.run(context, id, async (unit) => {
      const events = accepted(await this.reader.decide(unit, null, request));
      await this.tournaments.record(unit, id, events);
      this.texts.put(unit, streamOf(tournament, id), request.name);
      if (request.prizesFrom) await this.prizes.copy(unit, request.prizesFrom, id);
      return { id };
    });
  }
}

/** Replaces the set-up of a tournament that has not started. */
export class ReplaceSetUp extends TournamentCommand<NewTournament> {}

@CommandHandler(ReplaceSetUp)
export class ReplaceSetUpHandler implements ICommandHandler<ReplaceSetUp> {
  constructor(
    private readonly reader: SetUpReader,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: ReplaceSetUp): Promise<void> {
    const { id, request } = command;
    return this.tournaments.run(command, (state, unit) => {
      this.texts.put(unit, streamOf(tournament, id), request.name);
      return this.reader.decide(unit, state, request);
    });
  }
}

export class DiscardTournament extends TournamentCommand {}

@CommandHandler(DiscardTournament)
export class DiscardTournamentHandler implements ICommandHandler<DiscardTournament> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: DiscardTournament): Promise<void> {
    return this.tournaments.run(command, (state, unit) => {
      for (const key of [streamOf(tournament, command.id), ...Object.keys(state.squads ?? {})])
        this.texts.remove(unit, key);
      return discardTournament(state);
    });
  }
}

/** Changes the rules that can still be changed after the start. */
export class ChangeRules extends TournamentCommand<RulesChange> {}

@CommandHandler(ChangeRules)
export class ChangeRulesHandler implements ICommandHandler<ChangeRules> {
  constructor(
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: ChangeRules): Promise<void> {
    const { reason, announcement, ...rules } = command.request;
    return this.tournaments.run(command, (state, unit) => {
      const note = this.texts.note(unit, reason, personsIn(state), announcement);
      return changeRules(newDecision(state, unit), rules, { note });
    });
  }
}
