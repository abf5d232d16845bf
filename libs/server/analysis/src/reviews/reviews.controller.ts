import { Controller, Query } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import { Review, ReviewQuery } from '@scorebook/contracts';
import { Context, CurrentCaller, PathId, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetReview } from './get-review.query';
import { RequestReview } from './request-review.command';

@Controller('matches/:id')
export class ReviewsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET', 'review', { access: 'reader', summary: "An engine's review, or how it stands", returns: Review })
  review(
    @CurrentCaller() caller: Caller,
    @PathId() id: string,
    @Query({ schema: ReviewQuery }) { game, source }: ReviewQuery,
  ): Promise<Review> {
    return this.queries.execute(new GetReview(caller.actor, id, game, source));
  }

  @Route('POST', 'review', {
    access: 'player',
    summary: 'Ask for a review of a finished match',
    returns: Review,
    status: 202,
  })
  async request(@Context() context: CommandContext, @PathId() id: string): Promise<Review> {
    await this.commands.execute(new RequestReview(context, id));
    return this.queries.execute(new GetReview(context.actor, id, 1, 'engine'));
  }
}
