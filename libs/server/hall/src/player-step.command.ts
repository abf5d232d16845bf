import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { NewRequest } from '@scorebook/contracts';
import {
  askArbiter,
  cancelRegistration,
  checkOwnEntry,
  closeRequest,
  isMemberId,
  proposeDate,
  register,
  seatedFixture,
  withdraw,
  type TournamentEvent,
  type TournamentState,
} from '@scorebook/domain';
import type { Result } from '@scorebook/games-core';
import { accepted, refusal, UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { proceed, TournamentWriter } from '@scorebook/server-tournaments';

export type PlayerStep =
  | { readonly type: 'register'; readonly player: string; readonly checkedIn: boolean }
  | { readonly type: 'cancel' | 'withdraw'; readonly player: string }
  | { readonly type: 'ask'; readonly request: NewRequest }
  | { readonly type: 'close'; readonly number: number }
  | { readonly type: 'date'; readonly fixture: string; readonly startsAt: string };

/** What a player does about their own part in a tournament. Where it names a player, an arbiter may do it for them. */
export class TakePlayerStep extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
    readonly step: PlayerStep,
  ) {
    super();
  }
}

@CommandHandler(TakePlayerStep)
export class TakePlayerStepHandler implements ICommandHandler<TakePlayerStep> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly people: People,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute({ context, id, step }: TakePlayerStep): Promise<void> {
    return this.units.run(context, id, async (unit) => {
      if ('player' in step && step.player !== unit.actor.id)
        unit.onBehalfOf = accepted(checkOwnEntry(unit.actor, step.player));
      const state = await this.tournaments.load(unit, id);
      await this.tournaments.record(unit, id, accepted(await this.decide(unit, state, step)));
    });
  }

  private async decide(unit: UnitOfWork, state: TournamentState, step: PlayerStep): Promise<Result<TournamentEvent[]>> {
    const { actor, at } = unit;
    switch (step.type) {
      case 'register':
        await this.people.requireMembers([step.player], unit);
        return register(state, step.player, step.checkedIn);
      case 'cancel':
        return cancelRegistration(state, step.player);
      case 'withdraw':
        return withdraw(proceed(state), step.player);
      case 'ask':
        if (!isMemberId(actor.id)) throw refusal('members-only');
        return askArbiter(state, { player: actor.id, round: null, ...step.request });
      case 'close':
        return closeRequest(state, step.number, actor);
      case 'date':
        return proposeDate(
          state,
          accepted(seatedFixture(state, step.fixture)),
          { player: actor.id, startsAt: step.startsAt },
          at,
        );
    }
  }
}
