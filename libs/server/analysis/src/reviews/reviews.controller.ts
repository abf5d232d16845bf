import { Controller } from '@nestjs/common';
import { CommandBus, QueryBus } from '@nestjs/cqrs';
import type { Review, ReviewQuery } from '@scorebook/contracts';
import { Context, CurrentCaller, Route, type Caller, type CommandContext } from '@scorebook/server-kernel';
import { GetReview } from './get-review.query';
import { RequestReview } from './request-review.command';

@Controller()
export class ReviewsController {
  constructor(
    private readonly commands: CommandBus,
    private readonly queries: QueryBus,
  ) {}

  @Route('GET /matches/{id}/review')
  review(id: string, { game, source }: ReviewQuery, @CurrentCaller() caller: Caller): Promise<Review> {
    return this.queries.execute(new GetReview(caller.actor, id, game, source));
  }

  @Route('POST /matches/{id}/review')
  async request(id: string, @Context() context: CommandContext): Promise<Review> {
    await this.commands.execute(new RequestReview(context, id));
    return this.queries.execute(new GetReview(context.actor, id, 1, 'engine'));
  }
}
