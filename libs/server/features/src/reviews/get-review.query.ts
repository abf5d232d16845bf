import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Review } from '@scorebook/contracts';
import { phaseOf, reviewableRecord, type Actor } from '@scorebook/domain';
import { MatchRecords } from '../matches/match-records';
import { refusal } from '../platform/refusals';
import { engineFor } from './engines/registry';
import { FairPlay } from './fair-play';
import { ReviewQueue } from './review-queue';
import { ReviewWorkers } from './review-workers';
import { shownAnalysis } from './shown-analysis';

export class GetReview extends Query<Review> {
  constructor(
    readonly reader: Actor | null,
    readonly id: string,
    readonly game = 1,
  ) {
    super();
  }
}

@QueryHandler(GetReview)
export class GetReviewHandler implements IQueryHandler<GetReview> {
  constructor(
    private readonly fairPlay: FairPlay,
    private readonly queue: ReviewQueue,
    private readonly records: MatchRecords,
    private readonly workers: ReviewWorkers,
  ) {}

  async execute({ reader, id, game }: GetReview): Promise<Review> {
    const record = await this.records.read(id);
    const digest = reviewableRecord(record);
    if (!digest.ok) return { status: phaseOf(record.state) === 'over' ? 'no-moves' : 'in-play' };
    if (game > record.games.length) throw refusal('game-not-found', { game, games: record.games.length });
    const engine = engineFor(record.state.game.kind);
    if (!engine) return { status: 'unsupported' };

    const stored = await this.queue.find(id);
    const current = stored?.record === digest.value ? stored : undefined;
    if (current?.analysis) {
      const clearance = await this.fairPlay.clear(reader, record, engine);
      return clearance.status === 'cleared'
        ? shownAnalysis(current.analysis, record, game, clearance.hidden)
        : clearance;
    }
    const { kind, name, command, variable } = engine;
    if (!(await this.workers.canReview(kind))) return { status: 'no-engine', program: { name, command, variable } };
    if (!current) return { status: stored?.analysis ? 'stale' : 'not-requested' };
    const { fault, running, progress, ahead } = current;
    if (fault) return { status: 'failed', fault };
    return running ? { status: 'running', progress } : { status: 'queued', ahead };
  }
}
