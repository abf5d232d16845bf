import { setImmediate as nextTurn } from 'node:timers/promises';
import { DatabaseUnavailable } from '../database/database-unavailable';
import type { EventStore } from '../log/event-store';
import { isCorruption } from '../log/log-damage';
import { messageOf, OperatorError } from '../operator-error';
import type { Leases } from './leases';

export interface FollowerOptions {
  readonly name: string;
  /** Does the next piece of work, and says whether more may be waiting. */
  readonly step: () => Promise<boolean>;
  /** How long commits may gather before the follower wakes for them. */
  readonly lazinessMs?: number;
  /** With this, commits do not wake it. It runs this often, and whenever `wake` is called. */
  readonly intervalMs?: number;
  /** With this, only the worker that holds the lease of its name runs it. */
  readonly leases?: Leases;
}

const POLL_MS = { embedded: 2000, server: 200 };
const FIRST_RETRY_MS = 50;
const LONGEST_RETRY_MS = 5000;
const RECONNECT_MS = 500;

/**
 * Runs a consumer of the log whenever there may be something new. A step that fails is never skipped, since a missing
 * result would falsify a table: the follower halts there, logs it once, and keeps retrying.
 */
export class Follower {
  /** Why the follower is halted; null while it works. */
  fault: string | null = null;
  private running: Promise<void> | null = null;
  private stopped = false;
  private wanted = false;
  private interrupt: (() => void) | null = null;
  private lazyWake: NodeJS.Timeout | null = null;

  constructor(
    private readonly store: EventStore,
    private readonly options: FollowerOptions,
  ) {}

  start(): void {
    this.options.leases?.offer(this.options.name, () => this.fault);
    const unsubscribe = this.options.intervalMs ? undefined : this.store.onCommit(() => this.wakeSoon());
    this.running = this.run().finally(unsubscribe);
  }

  async stop(): Promise<void> {
    this.stopped = true;
    this.interrupt?.();
    await this.running;
  }

  wake(): void {
    this.wanted = true;
    if (this.fault === null) this.interrupt?.();
  }

  private wakeSoon(): void {
    if (!this.options.lazinessMs) return this.wake();
    this.lazyWake ??= setTimeout(() => {
      this.lazyWake = null;
      this.wake();
    }, this.options.lazinessMs).unref();
  }

  private async run(): Promise<void> {
    const { name, step, leases, intervalMs } = this.options;
    const pollMs = intervalMs ?? (this.store.database.embedded ? POLL_MS.embedded : POLL_MS.server);
    let retryMs = FIRST_RETRY_MS;
    while (!this.stopped) {
      this.wanted = false;
      try {
        const more = (leases?.holds(name) ?? true) && (await step());
        this.fault = null;
        retryMs = FIRST_RETRY_MS;
        // A step may be answered from memory, and a long catch-up must not starve requests.
        if (more || this.wanted) await nextTurn();
        else await this.rest(pollMs);
      } catch (error) {
        const unavailable = error instanceof DatabaseUnavailable;
        if (this.fault !== messageOf(error))
          console.error(
            `${name} has halted and will retry:`,
            unavailable || error instanceof OperatorError || isCorruption(error) ? messageOf(error) : error,
          );
        this.fault = messageOf(error);
        await this.rest(unavailable ? Math.min(retryMs, RECONNECT_MS) : retryMs);
        retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
      }
    }
  }

  private async rest(milliseconds: number): Promise<void> {
    if (this.stopped) return;
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.interrupt = resolve;
      timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
    this.interrupt = null;
  }
}
