import { CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import type { DateProposal } from '@scorebook/contracts';
import { entrantOf, proposeDate, seatedFixture } from '@scorebook/domain';
import { accepted } from '@scorebook/server-kernel';
import { TournamentCommand, TournamentWriter } from '@scorebook/server-tournaments';

/** Proposes a time for a league match, or accepts the opponent's by naming it. */
export class ProposeDate extends TournamentCommand<DateProposal & { fixture: string }> {}

@CommandHandler(ProposeDate)
export class ProposeDateHandler implements ICommandHandler<ProposeDate> {
  constructor(private readonly tournaments: TournamentWriter) {}

  execute(command: ProposeDate): Promise<void> {
    const { fixture, startsAt } = command.request;
    return this.tournaments.run(command, (state, { actor, at }) =>
      proposeDate(state, accepted(seatedFixture(state, fixture)), { player: entrantOf(state, actor.id), startsAt }, at),
    );
  }
}
