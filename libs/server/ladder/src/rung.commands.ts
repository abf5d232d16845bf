import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { RungChange, StepUndo } from '@scorebook/contracts';
import { entryOf, joinLadder, ladderOf, playsFor, setRung, undoLadderStep } from '@scorebook/domain';
import { accepted, Texts } from '@scorebook/server-kernel';
import { People } from '@scorebook/server-people';
import { TournamentCommand, TournamentRatings } from '@scorebook/server-tournaments';
import { LadderWriter } from './ladder-writer';

export class JoinLadder extends TournamentCommand<{ player: string }> {}

@CommandHandler(JoinLadder)
export class JoinLadderHandler implements ICommandHandler<JoinLadder> {
  constructor(
    private readonly ladders: LadderWriter,
    private readonly people: People,
    private readonly ratings: TournamentRatings,
  ) {}

  execute(command: JoinLadder): Promise<void> {
    const { player } = command.request;
    return this.ladders.run(command, async (decision, unit) => {
      const { state } = decision;
      if (!playsFor(state, unit.actor.id, player)) unit.onBehalfOf = player;
      if (!entryOf(state, player)) await this.people.requireMembers([player], unit);
      const rating = (await this.ratings.forSeeding(state, [player])).get(player) ?? null;
      return joinLadder(decision, unit.actor, { player, rating });
    });
  }
}

export class SetRung extends TournamentCommand<RungChange & { player: string }> {}

@CommandHandler(SetRung)
export class SetRungHandler implements ICommandHandler<SetRung> {
  constructor(
    private readonly ladders: LadderWriter,
    private readonly texts: Texts,
  ) {}

  execute(command: SetRung): Promise<void> {
    const { player, rung, reason } = command.request;
    return this.ladders.run(command, ({ state }, unit) =>
      setRung(state, player, rung, { note: this.texts.note(unit, reason, [player]) }),
    );
  }
}

export class UndoLadderStep extends TournamentCommand<StepUndo & { number: number }> {}

@CommandHandler(UndoLadderStep)
export class UndoLadderStepHandler implements ICommandHandler<UndoLadderStep> {
  constructor(
    private readonly ladders: LadderWriter,
    private readonly texts: Texts,
  ) {}

  execute(command: UndoLadderStep): Promise<void> {
    const { number, reason } = command.request;
    return this.ladders.run(command, ({ state }, unit) => {
      const step = accepted(ladderOf(state)).book.steps.find((each) => each.number === number);
      const subjects = step && 'player' in step ? [step.player] : [];
      return undoLadderStep(state, number, { note: this.texts.note(unit, reason, subjects) });
    });
  }
}
