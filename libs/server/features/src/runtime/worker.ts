import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Duties, EventStore, merkleTree, messageOf, Subscriptions, type Projection } from '@scorebook/event-store';
import { rollsProjection } from '../audit/rolls.projection';
import { trailProjection } from '../audit/trail.projection';
import { Timekeeper } from '../clocks/timekeeper';
import { AttemptLimiter } from '../identity/attempt-limiter';
import { Sessions } from '../identity/sessions';
import { importsProjection } from '../imports/imports.projection';
import { matchesProjection } from '../matches/matches.projection';
import { membersProjection } from '../members/members.projection';
import { resultsProjection } from '../ratings/results.projection';
import { reportsProjection } from '../results/reports.projection';
import { Analyst } from '../reviews/analyst';
import { reviseSeasonLists } from '../seasons/revise-lists.process';
import { placingsProjection, seasonsProjection } from '../seasons/seasons.projection';
import { advanceWinners } from '../tournaments/advance-winners.process';
import { tournamentsProjection } from '../tournaments/tournaments.projection';
import { KafkaLink } from './kafka-link';

const TIDY_MS = 60 * 60 * 1000;
/** With Kafka, the sweep only finds the reviews whose message was missed. */
const REVIEW_SWEEP_WITH_KAFKA_MS = 15_000;

export function projectionsOn(store: EventStore): Projection[] {
  return [
    membersProjection(store),
    matchesProjection(store),
    tournamentsProjection(store),
    placingsProjection(store),
    seasonsProjection(store),
    resultsProjection(store),
    trailProjection(store),
    rollsProjection(store),
    importsProjection(store),
    reportsProjection,
    merkleTree,
  ];
}

/** Everything that follows the log or the clock, and not a request. */
@Injectable()
export class Worker implements OnModuleDestroy {
  private tidying?: NodeJS.Timeout;

  constructor(
    private readonly analyst: Analyst,
    private readonly commands: CommandBus,
    private readonly duties: Duties,
    private readonly kafka: KafkaLink,
    private readonly limiter: AttemptLimiter,
    private readonly sessions: Sessions,
    private readonly store: EventStore,
    private readonly subscriptions: Subscriptions,
    private readonly timekeeper: Timekeeper,
  ) {}

  async start(serving: boolean): Promise<void> {
    await this.subscriptions.start(projectionsOn(this.store), [
      advanceWinners(this.commands),
      reviseSeasonLists(this.commands),
    ]);
    this.kafka.relay();
    this.timekeeper.offerToCallFlags();
    await this.duties.start();
    if (serving) await this.timekeeper.watchForOutages();
    await this.analyst.start(this.kafka.configured ? REVIEW_SWEEP_WITH_KAFKA_MS : undefined);
    this.kafka.shareReviews();
    await this.tidy();
    this.tidying = setInterval(() => void this.tidy(), TIDY_MS).unref();
  }

  /** For a damaged log: the tables get as far as they can, so that standings can still be printed. */
  async keepTablesOnly(): Promise<void> {
    await this.subscriptions
      .start(projectionsOn(this.store), [])
      .catch((error: unknown) => console.error(`The tables cannot be brought up to date: ${messageOf(error)}`));
    await this.duties.start();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.tidying);
    await this.subscriptions.stop();
    await this.duties.stop();
  }

  private async tidy(): Promise<void> {
    try {
      await Promise.all([this.store.expireReceipts(), this.sessions.expire(), this.limiter.expire()]);
    } catch (error) {
      console.error(`Expired sessions and receipts could not be removed: ${messageOf(error)}`);
    }
  }
}
