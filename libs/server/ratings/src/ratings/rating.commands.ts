import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { RatingPool, RatingSystem, StartingRatings } from '@scorebook/contracts';
import { chooseGame, chooseSystem, member, RATING_RULES_ID, ratingRules } from '@scorebook/domain';
import { poolOf } from '@scorebook/ratings';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { knownPool } from './known-pool';

export class ChooseRatingSystem extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly kind: string,
    readonly system: RatingSystem,
  ) {
    super();
  }
}

@CommandHandler(ChooseRatingSystem)
export class ChooseRatingSystemHandler implements ICommandHandler<ChooseRatingSystem> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context, kind, system }: ChooseRatingSystem): Promise<void> {
    return this.units.run(context, ratingRules.category, async (unit) => {
      const { game } = accepted(chooseGame({ kind, length: 1 }));
      const chosen = await unit.load(ratingRules, RATING_RULES_ID);
      unit.record(ratingRules, RATING_RULES_ID, accepted(chooseSystem(chosen, game, system)));
    });
  }
}

export class SetStartingRatings extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly pool: RatingPool,
    readonly request: StartingRatings,
  ) {
    super();
  }
}

@CommandHandler(SetStartingRatings)
export class SetStartingRatingsHandler implements ICommandHandler<SetStartingRatings> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly people: People,
  ) {}

  execute({ context, pool, request: { starts } }: SetStartingRatings): Promise<void> {
    return this.units.run(context, ratingRules.category, async (unit) => {
      const known = poolOf(knownPool(pool));
      await unit.load(ratingRules, RATING_RULES_ID);
      // Loading the members' streams makes a concurrent merge a conflict, so no rating is set for an id that was just
      // merged away.
      for (const { player } of starts) await unit.load(member, player);
      await this.people.requireMembers(
        starts.map(({ player }) => player),
        unit,
      );
      unit.record(
        ratingRules,
        RATING_RULES_ID,
        starts.map((start) => ({ type: 'ratings.start-set' as const, data: { ...known, ...start } })),
      );
    });
  }
}
