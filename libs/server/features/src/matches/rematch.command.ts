import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { arrangeRematch, isCancelled } from '@scorebook/domain';
import { Changes, type CommandContext } from '../platform/changes';
import { People } from '../platform/people';
import { accepted } from '../platform/refusals';
import { challengeQueue, Challenges } from './challenges';
import { MatchWriter } from './match-writer';
import type { MatchAt } from './match.commands';

export class OfferRematch extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/** Both players asking leads to one match. */
@CommandHandler(OfferRematch)
export class OfferRematchHandler implements ICommandHandler<OfferRematch> {
  constructor(
    private readonly challenges: Challenges,
    private readonly changes: Changes,
    private readonly matches: MatchWriter,
    private readonly people: People,
  ) {}

  execute({ context, id }: OfferRematch): Promise<MatchAt> {
    return this.changes.run(context, challengeQueue(context.actor), async (change) => {
      const state = await this.matches.load(change, id);
      const setup = accepted(arrangeRematch(state, context.actor));
      const offered = state.rematch === null ? null : await this.matches.load(change, state.rematch);
      if (offered && !isCancelled(offered)) return { id: offered.id, version: offered.version };

      if (!setup.oneDevice) await this.people.requireMembers(setup.players, change);
      const rematch = await this.challenges.open(change, randomUUID(), setup);
      await this.matches.record(change, state, [{ type: 'match.rematch-offered', data: { match: rematch.id } }]);
      return { id: rematch.id, version: rematch.version };
    });
  }
}
