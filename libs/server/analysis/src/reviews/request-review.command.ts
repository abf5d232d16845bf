import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { refuseReview, requestReview, review } from '@scorebook/review';
import { RefusalError } from '@scorebook/games-core';
import { UnitsOfWork, type CommandContext } from '@scorebook/server-kernel';
import { MatchRecords } from '@scorebook/server-play';
import { draughtsReviewer } from '../engines/draughts-review';
import { reviewerFor } from '../engines/registry';
import { FairPlay } from './fair-play';
import { ReviewQueue } from './review-queue';
import { ReviewWorkers } from './review-workers';

export class RequestReview extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

@CommandHandler(RequestReview)
export class RequestReviewHandler implements ICommandHandler<RequestReview> {
  constructor(
    private readonly units: UnitsOfWork,
    private readonly fairPlay: FairPlay,
    private readonly queue: ReviewQueue,
    private readonly records: MatchRecords,
    private readonly workers: ReviewWorkers,
  ) {}

  execute({ context, id }: RequestReview): Promise<void> {
    // All requests take turns, so that none is let into the queue on an old count.
    return this.units.run(context, review.category, async (unit) => {
      const record = await this.records.read(id);
      const { kind } = record.state.game;
      await unit.load(review, id);
      const earlier = await this.queue.find(id);
      const requested = requestReview(record, {
        hasEngine: kind === draughtsReviewer.kind || (await this.workers.canReview(kind)),
        reviewed: earlier && !earlier.fault ? earlier.record : null,
        waiting: await this.queue.waiting(kind, context.actor.id),
      });
      if (!requested.ok) throw new RefusalError(requested.refusal);
      const engine = reviewerFor(kind);
      const clearance = engine && (await this.fairPlay.clear(context.actor, record, engine));
      if (clearance?.status === 'withheld')
        throw new RefusalError(
          refuseReview(clearance.cause === 'timed-game' ? 'review-during-timed-game' : 'review-of-live-position')
            .refusal,
        );
      if (!requested.value) return;
      unit.record(review, id, [requested.value]);
      this.queue.add(unit, { match: id, kind, record: requested.value.data.record });
    });
  }
}
