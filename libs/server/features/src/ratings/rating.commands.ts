import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { RatingPool, RatingSystem, StartingRatings } from '@scorebook/contracts';
import { chooseGame, chooseSystem, member, RATING_RULES_ID, ratingRules } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { knownPool, poolOf } from './pools';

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
  constructor(private readonly changes: Changes) {}

  execute({ context, kind, system }: ChooseRatingSystem): Promise<void> {
    return this.changes.run(context, ratingRules.category, async (change) => {
      const { game } = accepted(chooseGame({ kind, length: 1 }));
      const chosen = await change.load(ratingRules, RATING_RULES_ID);
      change.record(ratingRules, RATING_RULES_ID, accepted(chooseSystem(chosen, game, system)));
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
    private readonly changes: Changes,
    private readonly people: People,
  ) {}

  execute({ context, pool, request: { starts } }: SetStartingRatings): Promise<void> {
    return this.changes.run(context, ratingRules.category, async (change) => {
      const known = poolOf(knownPool(pool));
      await change.load(ratingRules, RATING_RULES_ID);
      // Having read their streams, the change cannot cross with a merge.
      for (const { player } of starts) await change.load(member, player);
      await this.people.requireMembers(
        starts.map(({ player }) => player),
        change,
      );
      change.record(
        ratingRules,
        RATING_RULES_ID,
        starts.map((start) => ({ type: 'ratings.start-set' as const, data: { ...known, ...start } })),
      );
    });
  }
}
