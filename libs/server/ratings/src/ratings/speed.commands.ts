import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { Speed } from '@scorebook/contracts';
import { chooseGame, chooseSpeeds, SPEED_RULES_ID, speedRules, stateSpeed, tournament } from '@scorebook/domain';
import { accepted, UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { tournamentRefusal } from '@scorebook/server-tournaments';
import { speedRefusal } from '../refusals';

function requireSpeeds(kind: string): void {
  if (!accepted(chooseGame({ kind, length: 1 })).game.ratedBySpeed) throw speedRefusal('game-has-no-speeds');
}

export class ChooseSpeeds extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly kind: string,
    readonly apart: boolean,
  ) {
    super();
  }
}

@CommandHandler(ChooseSpeeds)
export class ChooseSpeedsHandler implements ICommandHandler<ChooseSpeeds> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context, kind, apart }: ChooseSpeeds): Promise<void> {
    return this.units.run(context, speedRules.category, async (unit) => {
      requireSpeeds(kind);
      unit.record(speedRules, SPEED_RULES_ID, chooseSpeeds(await unit.load(speedRules, SPEED_RULES_ID), kind, apart));
    });
  }
}

export class StateSpeed extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly speed: Speed | null,
  ) {
    super();
  }
}

@CommandHandler(StateSpeed)
export class StateSpeedHandler implements ICommandHandler<StateSpeed> {
  constructor(private readonly units: UnitsOfWork) {}

  execute({ context, id, speed }: StateSpeed): Promise<void> {
    return this.units.run(context, speedRules.category, async (unit) => {
      const state = await unit.load(tournament, id);
      if (!state || state.status === 'discarded') throw tournamentRefusal('tournament-not-found');
      requireSpeeds(state.kind);
      if (state.clock && speed) throw speedRefusal('speed-follows-clock');
      unit.record(speedRules, SPEED_RULES_ID, stateSpeed(await unit.load(speedRules, SPEED_RULES_ID), id, speed));
    });
  }
}
