import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { arrangeRematch, isCancelled } from '@scorebook/domain';
import { isPractice } from '@scorebook/games-core';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { MatchWriter, type MatchAt } from '../matches/match-writer';
import { challengeQueue, Challenges } from './challenges';

export class OfferRematch extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

/** If both players ask for a rematch, they get the same one. */
@CommandHandler(OfferRematch)
export class OfferRematchHandler implements ICommandHandler<OfferRematch> {
  constructor(
    private readonly challenges: Challenges,
    private readonly units: UnitsOfWork,
    private readonly matches: MatchWriter,
    private readonly people: People,
  ) {}

  execute({ context, id }: OfferRematch): Promise<MatchAt> {
    return this.units.run(context, challengeQueue(context.actor), async (unit) => {
      const state = await this.matches.load(unit, id);
      const setup = accepted(arrangeRematch(state, context.actor));
      const offered = state.rematch === null ? null : await this.matches.load(unit, state.rematch);
      if (offered && !isCancelled(offered)) return { id: offered.id, version: offered.version };

      const practice = isPractice(setup);
      if (!setup.oneDevice && !practice) await this.people.requireMembers(setup.players, unit);
      // The computer needs no asking.
      const rematch = await this.challenges.open(
        unit,
        randomUUID(),
        practice ? { ...setup, challenger: undefined } : setup,
      );
      await this.matches.record(unit, state, [{ type: 'match.rematch-offered', data: { match: rematch.id } }]);
      return { id: rematch.id, version: rematch.version };
    });
  }
}
