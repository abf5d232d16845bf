import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Created, NewTournament } from '@scorebook/contracts';
import { discardTournament, setUpTournament, streamOf, tournament } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { Texts } from '../platform/texts';
import { TournamentWriter } from './tournament-writer';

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
    private readonly changes: Changes,
    private readonly people: People,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, request, draft }: SetUpTournament): Promise<Created> {
    const id = draft ?? randomUUID();
    return this.changes.run(context, id, async (change) => {
      const events = accepted(
        setUpTournament(draft === undefined ? null : await this.tournaments.load(change, id), request),
      );
      await this.people.requireMembers(request.players, change);
      await this.tournaments.record(change, id, events);
      this.texts.put(change, streamOf(tournament, id), request.name);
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
    private readonly changes: Changes,
    private readonly texts: Texts,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id }: DiscardTournament): Promise<void> {
    return this.changes.run(context, id, async (change) => {
      await this.tournaments.record(change, id, accepted(discardTournament(await this.tournaments.load(change, id))));
      this.texts.remove(change, streamOf(tournament, id));
    });
  }
}
