import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { ArenaPlaying } from '@scorebook/contracts';
import { entrantOf, entryOf, isMemberId, setPlaying } from '@scorebook/domain';
import { People, peopleRefusal } from '@scorebook/server-people';
import { newDecision, TournamentCommand, TournamentRatings, TournamentWriter } from '@scorebook/server-tournaments';

/** The caller joins, pauses or comes back. An arbiter does that for others through the entries, as in any tournament. */
export class SetPlaying extends TournamentCommand<ArenaPlaying> {}

@CommandHandler(SetPlaying)
export class SetPlayingHandler implements ICommandHandler<SetPlaying> {
  constructor(
    private readonly people: People,
    private readonly ratings: TournamentRatings,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: SetPlaying): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      const { id } = unit.actor;
      if (!isMemberId(id)) throw peopleRefusal('members-only');
      const player = entrantOf(state, id);
      const newcomers = entryOf(state, player) ? [] : [player];
      await this.people.requireMembers(newcomers, unit);
      const rating = (await this.ratings.forSeeding(state, newcomers)).get(player) ?? null;
      return setPlaying(newDecision(state, unit), { player, rating, playing: command.request.playing });
    });
  }
}
