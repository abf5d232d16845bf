import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { TournamentReviews } from '@scorebook/contracts';
import type { Actor } from '@scorebook/domain';
import { MARKS, rankBy } from '@scorebook/review';
import { FairPlay, ReviewWorkers } from '@scorebook/server-analysis';
import { People } from '@scorebook/server-people';
import { readableMarks } from './readable-marks';
import { ReviewStates, type ReviewState } from './review-states';

export class GetTournamentReviews extends Query<TournamentReviews> {
  constructor(
    readonly reader: Actor | null,
    readonly id: string,
  ) {
    super();
  }
}

@QueryHandler(GetTournamentReviews)
export class GetTournamentReviewsHandler implements IQueryHandler<GetTournamentReviews> {
  constructor(
    private readonly fairPlay: FairPlay,
    private readonly people: People,
    private readonly states: ReviewStates,
    private readonly workers: ReviewWorkers,
  ) {}

  async execute({ reader, id }: GetTournamentReviews): Promise<TournamentReviews> {
    const { kind, states } = await this.states.inTournament(id);
    const { marks, ...rest } = await readableMarks(this.fairPlay, reader, states);
    const person = await this.people.lookUp([...new Set(marks.map(({ player }) => player))]);
    const count = (status: ReviewState['status']): number => states.filter((each) => each.status === status).length;
    const rankings = MARKS.map((mark) => ({
      mark,
      unproven: marks.some((each) => each.mark === mark && each.unproven),
      rows: rankBy(mark, marks).map((row) => ({ ...row, player: person(row.player) })),
    }));
    return {
      matches: states.length,
      reviewed: count('done'),
      waiting: count('waiting'),
      failed: count('failed'),
      hasEngine: await this.workers.canReview(kind),
      rankings: rankings.filter(({ rows }) => rows.length > 0),
      ...rest,
    };
  }
}
