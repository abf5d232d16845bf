import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { RefusalError } from '@scorebook/games-core';
import { refuseReview, review } from '@scorebook/review';
import { FairPlay, ReviewQueue, ReviewWorkers } from '@scorebook/server-analysis';
import { UnitsOfWork, type CommandContext, type UnitOfWork } from '@scorebook/server-kernel';
import { ReviewStates, type ReviewState } from './review-states';

/** Few enough that a move never waits long for the embedded database. */
const PER_COMMIT = 20;

export class ReviewTournament extends Command<void> {
  constructor(
    readonly context: CommandContext,
    readonly id: string,
  ) {
    super();
  }
}

const lacksReview = ({ status }: ReviewState): boolean => status === 'none' || status === 'failed';

@CommandHandler(ReviewTournament)
export class ReviewTournamentHandler implements ICommandHandler<ReviewTournament> {
  constructor(
    private readonly fairPlay: FairPlay,
    private readonly queue: ReviewQueue,
    private readonly states: ReviewStates,
    private readonly units: UnitsOfWork,
    private readonly workers: ReviewWorkers,
  ) {}

  /** Asking again adds only what is missing, so its commits need no idempotency key. */
  async execute({ context: { actor }, id }: ReviewTournament): Promise<void> {
    const { kind, states } = await this.states.inTournament(id);
    const lacking = states.filter(lacksReview);
    if (lacking.length === 0) return;
    if (!(await this.workers.canReview(kind))) throw new RefusalError(refuseReview('no-engine').refusal);
    const sieve = await this.fairPlay.sieveFor(actor);
    if (typeof sieve !== 'function') throw new RefusalError(refuseReview('review-during-timed-game').refusal);
    const due: ReviewState[] = [];
    for (const state of lacking) if (await sieve(state)) due.push(state);
    if (due.length === 0) throw new RefusalError(refuseReview('review-of-live-position').refusal);
    for (let at = 0; at < due.length; at += PER_COMMIT)
      await this.units.run({ actor }, review.category, (unit) => this.stage(unit, id, due.slice(at, at + PER_COMMIT)));
  }

  private async stage(unit: UnitOfWork, tournament: string, due: readonly ReviewState[]): Promise<void> {
    await Promise.all(due.map(({ id }) => unit.load(review, id)));
    // Somebody may have asked for one of them meanwhile.
    for (const { id, kind, digest: record } of (await this.states.of(due.map(({ row }) => row))).filter(lacksReview)) {
      unit.record(review, id, [{ type: 'review.requested', data: { record, tournament } }]);
      this.queue.add(unit, { match: id, kind, record }, tournament);
    }
  }
}

export class StopTournamentReviews extends Command<void> {
  constructor(readonly id: string) {
    super();
  }
}

@CommandHandler(StopTournamentReviews)
export class StopTournamentReviewsHandler implements ICommandHandler<StopTournamentReviews> {
  constructor(
    private readonly queue: ReviewQueue,
    private readonly states: ReviewStates,
  ) {}

  async execute({ id }: StopTournamentReviews): Promise<void> {
    await this.states.listed(id);
    await this.queue.dropAllOf(id);
  }
}
