import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { DraftChange, NewDraft } from '@scorebook/contracts';
import { checkDraft } from '@scorebook/domain';
import { ok } from '@scorebook/games-core';
import { editedDraft } from '@scorebook/rounds';
import { tournamentRefusal } from '../refusals';
import { TournamentCommand } from '../writer/tournament-command';
import { newDecision, TournamentWriter } from '../writer/tournament-writer';
import { Drafter } from './drafter';

/** Drafts the next round, or the current one again. */
export class DraftRound extends TournamentCommand<NewDraft> {}

@CommandHandler(DraftRound)
export class DraftRoundHandler implements ICommandHandler<DraftRound> {
  constructor(
    private readonly drafter: Drafter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: DraftRound): Promise<void> {
    return this.tournaments.run(command, async (state, unit) => {
      const { events } = await this.drafter.draft(unit, newDecision(state, unit), command.request);
      return ok(events);
    });
  }
}

export class EditDraft extends TournamentCommand<DraftChange> {}

@CommandHandler(EditDraft)
export class EditDraftHandler implements ICommandHandler<EditDraft> {
  constructor(
    private readonly drafter: Drafter,
    private readonly tournaments: TournamentWriter,
  ) {}

  execute(command: EditDraft): Promise<void> {
    const pairing = command.request;
    return this.tournaments.run(command, async (state, unit) => {
      if (!state.draft) throw tournamentRefusal('draft-not-found');
      const { round, revision } = state.draft;
      if ((pairing.revision ?? revision) !== revision) throw tournamentRefusal('draft-changed');
      const checked = checkDraft(state, round, pairing, await this.drafter.begunIn(unit, state, round));
      return checked.ok ? ok([editedDraft(state.draft, checked.value, unit.actor.id)]) : checked;
    });
  }
}

export class DiscardDraft extends TournamentCommand {}

@CommandHandler(DiscardDraft)
export class DiscardDraftHandler implements ICommandHandler<DiscardDraft> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: DiscardDraft): Promise<void> {
    return this.tournaments.run(command, ({ draft }) => {
      if (!draft) throw tournamentRefusal('draft-not-found');
      return ok([{ type: 'tournament.draft-discarded', data: {} }]);
    });
  }
}
