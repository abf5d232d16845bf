import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { FideRatingsRequest } from '@scorebook/contracts';
import { personsIn } from '@scorebook/domain';
import { seedByFide } from '@scorebook/federation';
import { ok } from '@scorebook/games-core';
import { People } from '@scorebook/server-people';
import {
  speedIn,
  StartingRatings,
  TournamentCommand,
  TournamentTrf,
  TournamentWriter,
} from '@scorebook/server-tournaments';
import { reportRefusal } from './refusals';

export class TakeFideRatings extends TournamentCommand<FideRatingsRequest> {}

@CommandHandler(TakeFideRatings)
export class TakeFideRatingsHandler implements ICommandHandler<TakeFideRatings> {
  constructor(
    private readonly files: TournamentTrf,
    private readonly people: People,
    private readonly starting: StartingRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: TakeFideRatings): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      if (state.kind !== 'chess') throw reportRefusal('fide-rates-chess');
      const persons = personsIn(state).filter((person) => command.request.players?.includes(person) ?? true);
      if (state.status !== 'draft') {
        await this.starting.take(unit, state, persons);
        return ok([]);
      }
      const speed = speedIn((await this.files.headerOf(state)).details);
      const events = seedByFide(state, await this.people.recordsOf(persons), speed);
      if (!events) throw reportRefusal('no-fide-ratings', { speed });
      return ok(events);
    });
  }
}
