import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewTournament } from '@scorebook/contracts';
import { discardTournament, setUpTournament, streamOf, tournament } from '@scorebook/domain';
import { accepted, Texts, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentWriter } from '../writer/tournament-writer';

export class SetUpTournament extends Command<Created> {
  /** With an id, it replaces the set-up of that draft. */
  constructor(
    readonly context: CommandContext,
    readonly request: NewTournament,
    readonly draft?: string,
  ) {
    super();
  }
}

@CommandHandler(SetUpTournament)
export class SetUpTournamentHandler implements ICommandHandler<SetUpTournament> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, request, draft }: SetUpTournament): Promise<Created> {
    const id = draft ?? randomUUID();
    return this.units.run(context, id, async (unit) => {
      const events = accepted(
        setUpTournament(draft === undefined ? null : await this.tournaments.load(unit, id), request),
      );
      await this.people.requireMembers(request.players, unit);
      await this.tournaments.record(unit, id, events);
      this.texts.put(unit, streamOf(tournament, id), request.name);
      return { id };
    });
  }
}

export class DiscardTournament extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(DiscardTournament)
export class DiscardTournamentHandler implements ICommandHandler<DiscardTournament> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id }: DiscardTournament): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      await this.tournaments.record(unit, id, accepted(discardTournament(await this.tournaments.load(unit, id))));
      this.texts.remove(unit, streamOf(tournament, id));
    });
  }
}
