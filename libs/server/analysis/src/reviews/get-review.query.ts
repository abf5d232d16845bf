import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import type { Review, ReviewSource } from '@scorebook/contracts';
import { phaseOf, type Actor } from '@scorebook/domain';
import { reviewableRecord, type Analysis } from '@scorebook/review';
import { MatchRecords, playRefusal } from '@scorebook/server-play';
import { engineFor, reviewerFor } from '../engines/registry';
import { FairPlay } from './fair-play';
import { ReviewQueue } from './review-queue';
import { ReviewWorkers } from './review-workers';
import { shownAnalysis } from './shown-analysis';
import { storedAnalysis } from './stored-analysis';

export class GetReview extends Query<Review> {
  constructor(
    readonly reader: Actor | null,
    readonly id: string,
    readonly game = 1,
    readonly source?: ReviewSource,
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

  async execute({ reader, id, game, source }: GetReview): Promise<Review> {
    const record = await this.records.read(id);
    const digest = reviewableRecord(record);
    if (!digest.ok) return { status: phaseOf(record.state) === 'over' ? 'no-moves' : 'in-play' };
    if (game > record.games.length) throw playRefusal('game-not-found', { game, games: record.games.length });
    const engine = reviewerFor(record.state.game.kind);
    if (!engine) return { status: 'unsupported' };

    const shown = async (analysis: Analysis, from: ReviewSource): Promise<Review> => {
      const clearance = await this.fairPlay.clear(reader, record, engine);
      return clearance.status === 'cleared' ? shownAnalysis(analysis, record, game, clearance.hidden, from) : clearance;
    };
    const own = await this.standingOf(id, digest.value, engine.kind);
    const isAsked = !('status' in own) || own.status === 'queued' || own.status === 'running';
    const fromFile = (source ? source === 'file' : !isAsked) && storedAnalysis(record);
    const stored = record.games.find(({ review }) => review)?.review?.program;
    if (fromFile) return { ...(await shown(fromFile, 'file')), stored };
    return { ...('status' in own ? own : await shown(own, 'engine')), stored };
  }

  /** What the club's engine made of these moves, or why there is nothing yet. */
  private async standingOf(id: string, digest: string, kind: string): Promise<Analysis | Review> {
    const job = await this.queue.find(id);
    const current = job?.record === digest ? job : undefined;
    if (current?.analysis) return current.analysis;
    const program = engineFor(kind);
    if (program && !(await this.workers.canReview(kind))) {
      const { name, command, variable } = program;
      return { status: 'no-engine', program: { name, command, variable } };
    }
    if (!current) return { status: job?.analysis ? 'stale' : 'not-requested' };
    const { fault, running, progress, ahead } = current;
    if (fault) return { status: 'failed', fault };
    return running ? { status: 'running', progress } : { status: 'queued', ahead };
  }
}
