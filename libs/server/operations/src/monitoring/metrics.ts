import { Injectable } from '@nestjs/common';
import { EventStore, Leases, LogTail } from '@scorebook/event-store';
import { Listeners } from '@scorebook/server-live';
import { Counter, Gauge, Histogram, Registry } from 'prom-client';
import { Backups } from '../backups/backups';
import { promptly } from '../health/readiness';

const buckets = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

@Injectable()
export class Metrics {
  readonly registry = new Registry();
  readonly requests = this.histogram('http_request_seconds', 'Time to answer a request', ['method', 'route', 'status']);
  private readonly appends = this.histogram('append_seconds', 'Time from the start of an append to its commit');
  private readonly connections = this.gauge('live_connections', 'Event streams that are open on this process');
  private readonly dropped = this.counter('live_dropped_total', 'Event streams that were turned away or cut', 'cause');
  private readonly delivered = this.counter('live_events_total', 'Events read for live updates', 'source');
  private readonly databaseUp = this.gauge('database_up', '1 while the database answers');
  private readonly position = this.gauge('log_position', 'Events in the log');
  private readonly damaged = this.gauge('log_damaged', '1 once damage has been found in the log');
  private readonly lag = this.gauge('duty_lag_events', 'Events that a projection, process or relay is behind', [
    'duty',
  ]);
  private readonly halted = this.gauge('duty_halted', '1 while a duty is stuck on a fault', ['duty']);
  private readonly owned = this.gauge('duty_owned', '1 while a worker holds a duty', ['duty']);
  private readonly backedUp = this.gauge('backup_timestamp_seconds', 'When the latest backup was taken; 0 for never');
  private readonly backupFailing = this.gauge('backup_failing', '1 while scheduled backups fail');
  private readonly cpu = new Counter({
    name: 'process_cpu_seconds_total',
    help: 'Processor time of all threads',
    registers: [this.registry],
  });

  constructor(
    private readonly backups: Backups,
    private readonly leases: Leases,
    private readonly listeners: Listeners,
    private readonly store: EventStore,
    private readonly tail: LogTail,
  ) {
    store.onAppend((seconds) => this.appends.observe(seconds));
  }

  /** In Prometheus's text format. It answers without the database too. */
  async text(): Promise<string> {
    const stored = await promptly(Promise.all([this.store.head(), this.leases.list(), this.backups.status()]));
    const [head, leases = [], backups] = stored ?? [];
    for (const metric of [this.dropped, this.delivered, this.lag, this.halted, this.owned, this.cpu]) metric.reset();
    const { user, system } = process.cpuUsage();
    this.cpu.inc((user + system) / 1e6);
    this.connections.set(this.listeners.count);
    for (const [cause, count] of Object.entries(this.listeners.dropped)) this.dropped.inc({ cause }, count);
    for (const [source, count] of Object.entries(this.tail.delivered)) this.delivered.inc({ source }, count);
    this.databaseUp.set(Number(stored !== null));
    this.damaged.set(Number(this.store.damage !== null));
    if (head) this.position.set(head.position);
    for (const { name: duty, lag, fault, owner } of leases) {
      if (lag !== null) this.lag.set({ duty }, lag);
      this.halted.set({ duty }, Number(fault !== null));
      this.owned.set({ duty }, Number(owner !== null));
    }
    if (backups) {
      this.backedUp.set(backups.latest ? Date.parse(backups.latest.at) / 1000 : 0);
      this.backupFailing.set(Number(backups.fault !== null));
    }
    return this.registry.metrics();
  }

  private histogram(name: string, help: string, labelNames: string[] = []): Histogram {
    return new Histogram({ name: `scorebook_${name}`, help, labelNames, buckets, registers: [this.registry] });
  }

  private gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `scorebook_${name}`, help, labelNames, registers: [this.registry] });
  }

  private counter(name: string, help: string, label: string): Counter {
    return new Counter({ name: `scorebook_${name}`, help, labelNames: [label], registers: [this.registry] });
  }
}
