import { randomInt, randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewPractice } from '@scorebook/contracts';
import { chooseGame, isMemberId } from '@scorebook/domain';
import { computerId, RefusalError } from '@scorebook/games-core';
import { refuseAdvice } from '@scorebook/review';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { AttemptLimiter, People, peopleRefusal } from '@scorebook/server-people';
import { MatchWriter, type MatchAt } from '@scorebook/server-play';
import { readPosition } from '@scorebook/study';
import { PracticeRoom } from './practice-room';

const MOST_OPEN = 5;
/** In the limiter's ten minutes. */
const MOST_STARTED = 30;

export class StartPractice extends Command<MatchAt> {
  constructor(
    readonly context: CommandContext,
    readonly request: NewPractice,
  ) {
    super();
  }
}

@CommandHandler(StartPractice)
export class StartPracticeHandler implements ICommandHandler<StartPractice> {
  constructor(
    private readonly limiter: AttemptLimiter,
    private readonly matches: MatchWriter,
    private readonly people: People,
    private readonly room: PracticeRoom,
    private readonly units: UnitsOfWork,
  ) {}

  execute({ context, request }: StartPractice): Promise<MatchAt> {
    const [id, member] = [randomUUID(), context.actor.id];
    const [computer, seat] = [computerId(request.level), request.seat ?? randomInt(2)];
    return this.units.run(context, `practice ${member}`, async (unit) => {
      if (!isMemberId(member)) throw peopleRefusal('members-only');
      const { game, settings } = accepted(chooseGame(request));
      // A match may start from a position that no game can reach, but an engine may not.
      if (request.position !== undefined) accepted(readPosition(game.kind, settings.variant, request.position));
      const missing = await this.room.missing(game.kind);
      if (missing) throw new RefusalError(refuseAdvice('engine-not-installed', { name: missing }).refusal);
      if ((await this.room.open(member)).length >= MOST_OPEN)
        throw new RefusalError(refuseAdvice('too-much-practice', { most: MOST_OPEN }).refusal);

      const players = seat === 0 ? ([member, computer] as const) : ([computer, member] as const);
      const state = this.matches.open(unit, id, { game, settings, players, takebacks: true });
      const withheld = await this.room.withheld(member, state);
      if (withheld) throw new RefusalError(refuseAdvice(`practice-${withheld.cause}`).refusal);
      await this.limiter.ration(`practice ${member}`, MOST_STARTED);
      this.people.relyOn(unit, [member]);
      return { id, version: state.version };
    });
  }
}
