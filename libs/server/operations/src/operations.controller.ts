import { Controller, Res } from '@nestjs/common';
import type { BackupStatus, ClubStatus, Health } from '@scorebook/contracts';
import { Database, EventStore, Leases } from '@scorebook/event-store';
import { ClubConfig, Context, logDamaged, Route, Wordings, type CommandContext } from '@scorebook/server-kernel';
import { Listeners } from '@scorebook/server-live';
import type { FastifyReply } from 'fastify';
import { Backups } from './backups/backups';
import { LogWatch } from './backups/log-watch';
import { Readiness } from './health/readiness';
import { Metrics } from './monitoring/metrics';

@Controller()
export class OperationsController {
  constructor(
    private readonly backups: Backups,
    private readonly config: ClubConfig,
    private readonly database: Database,
    private readonly leases: Leases,
    private readonly listeners: Listeners,
    private readonly metrics: Metrics,
    private readonly readiness: Readiness,
    private readonly store: EventStore,
    private readonly watch: LogWatch,
    private readonly wordings: Wordings,
  ) {}

  @Route('GET /health')
  async health(): Promise<Health> {
    const halted = (await this.leases.list()).filter(({ fault }) => fault !== null);
    const { damage } = this.store;
    return {
      ...(await this.store.head()),
      halted: [...(damage ? ['log'] : []), ...halted.map(({ name }) => name)],
      ...(damage && {
        damage: { position: damage.position, message: this.wordings.in('en').format(logDamaged(damage).refusal) },
      }),
    };
  }

  @Route('GET /health/live')
  live(): string {
    return 'live\n';
  }

  @Route('GET /health/ready')
  async ready(): Promise<string> {
    await this.readiness.require();
    return 'ready\n';
  }

  @Route('GET /metrics')
  async scrape(@Res({ passthrough: true }) reply: FastifyReply): Promise<string> {
    const text = await this.metrics.text();
    void reply.type(this.metrics.registry.contentType);
    return text;
  }

  @Route('GET /club/status')
  async status(): Promise<ClubStatus> {
    return {
      position: (await this.store.head()).position,
      storage: this.database.embedded ? 'embedded' : 'server',
      liveConnections: this.listeners.count,
      duties: await this.leases.list(),
      backupDirectory: this.config.backups?.directory ?? null,
      damage: await this.watch.report(),
    };
  }

  @Route('GET /club/backups')
  backupStatus(): Promise<BackupStatus> {
    return this.backups.status();
  }

  @Route('POST /club/backups')
  backUp(@Context() { actor }: CommandContext): Promise<BackupStatus> {
    return this.backups.takeNow(actor);
  }

  @Route('POST /club/backups/copied')
  markCopied(): Promise<BackupStatus> {
    return this.backups.markCopied();
  }
}
