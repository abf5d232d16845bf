import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { ModuleRef } from '@nestjs/core';
import { CommandBus } from '@nestjs/cqrs';
import { EventStore, Leases, messageOf, Subscriptions } from '@scorebook/event-store';
import { Features, type BackgroundJob } from '@scorebook/server-kernel';
import { KafkaLink } from './kafka-link';

const TIDY_MS = 60 * 60 * 1000;

/** Runs the features' projections, process managers and background jobs. */
@Injectable()
export class Worker implements OnModuleDestroy {
  private tidying?: NodeJS.Timeout;

  constructor(
    private readonly commands: CommandBus,
    private readonly leases: Leases,
    private readonly features: Features,
    private readonly kafka: KafkaLink,
    private readonly modules: ModuleRef,
    private readonly store: EventStore,
    private readonly subscriptions: Subscriptions,
  ) {}

  async start(serving: boolean): Promise<void> {
    await this.subscriptions.start(this.features.projections(this.store), this.features.processManagers(this.commands));
    this.kafka.relay();
    for (const job of this.jobs()) job.offerLeases?.();
    await this.leases.start();
    if (serving) await this.startServing();
    for (const job of this.jobs()) await job.startWorking?.();
    await this.tidy();
    this.tidying = setInterval(() => void this.tidy(), TIDY_MS).unref();
  }

  /** The jobs that every process runs while it serves players, even one that does not follow the log. */
  async startServing(): Promise<void> {
    for (const job of this.jobs()) await job.startServing?.();
  }

  /** For a damaged log: the tables get as far as they can, so that standings can still be printed. */
  async keepTablesOnly(): Promise<void> {
    await this.subscriptions
      .start(this.features.projections(this.store), [])
      .catch((error: unknown) => console.error(`The tables cannot be brought up to date: ${messageOf(error)}`));
    await this.leases.start();
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.tidying);
    await this.subscriptions.stop();
    await this.leases.stop();
  }

  private jobs(): BackgroundJob[] {
    return this.features.jobs.map((job) => this.modules.get(job, { strict: false }));
  }

  private async tidy(): Promise<void> {
    try {
      await Promise.all(this.jobs().map(async (job) => job.tidy?.()));
    } catch (error) {
      console.error(`Expired sessions and receipts could not be removed: ${messageOf(error)}`);
    }
  }
}
