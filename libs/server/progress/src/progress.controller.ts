import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Progress, TournamentReviews } from '@scorebook/contracts';
import { Context, CurrentCaller, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetProgress } from './get-progress.query';
import { GetTournamentReviews } from './get-tournament-reviews.query';
import { ReviewTournament, StopTournamentReviews } from './review-tournament.commands';

@Controller()
export class ProgressController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /people/{id}/progress')
  progress(id: string, @CurrentCaller() { actor }: Caller): Promise<Progress> {
    return this.queries.execute(new GetProgress(actor, id));
  }

  @Route('GET /tournaments/{id}/reviews')
  reviews(id: string, @CurrentCaller() { actor }: Caller): Promise<TournamentReviews> {
    return this.queries.execute(new GetTournamentReviews(actor, id));
  }

  @Route('POST /tournaments/{id}/reviews')
  async review(id: string, @Context() context: CommandContext): Promise<TournamentReviews> {
    await this.commands.execute(new ReviewTournament(context, id));
    return this.queries.execute(new GetTournamentReviews(context.actor, id));
  }

  @Route('DELETE /tournaments/{id}/reviews')
  stop(id: string): Promise<void> {
    return this.commands.execute(new StopTournamentReviews(id));
  }
}
