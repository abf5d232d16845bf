import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { ClubStatus } from '@scorebook/contracts';
import {
  type DatabaseLocation,
  Database,
  EventStore,
  isCorruption,
  LogDamaged,
  messageOf,
  requireSoundLog,
} from '@scorebook/event-store';
import { promptly } from '../health/readiness';
import { inWords, wayBack, type WayBack } from './way-back';

const EVERY_MS = 60 * 60_000;
const SIGNAL = 'log-damaged';

/** Reads the log through, at the start, every hour and whenever a bad page is met. Damage stops all recording. */
@Injectable()
export class LogWatch implements OnModuleDestroy {
  private readonly stopping = new AbortController();
  private location?: DatabaseLocation;
  private wayBack?: Promise<WayBack>;
  private checking: Promise<void> | null = null;
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly store: EventStore,
  ) {}

  /** A club's log is read before the first request. A very long one is finished in the background. */
  async start(location: DatabaseLocation): Promise<void> {
    this.location = location;
    this.database.onFailure((error) => isCorruption(error) && void this.check());
    this.database.signals.on((word) => word === SIGNAL && void this.check());
    this.timer = setInterval(() => void this.check(), EVERY_MS).unref();
    await promptly(this.check());
  }

  async report(): Promise<ClubStatus['damage']> {
    const { damage } = this.store;
    if (!damage) return null;
    // Checking a large backup takes a while, and the damage is to be shown at once.
    return { position: damage.position, wayBack: this.wayBack ? await promptly(this.wayBack) : null };
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.timer);
    this.stopping.abort();
    await this.checking;
    await this.wayBack;
  }

  async check(): Promise<void> {
    if (this.store.damage || this.stopping.signal.aborted) return;
    await (this.checking ??= this.store
      .head()
      .then(({ position }) => requireSoundLog(this.database, position, this.stopping.signal))
      .catch((error: unknown) =>
        error instanceof LogDamaged
          ? this.note(error)
          : console.warn(`The log could not be checked: ${messageOf(error)}`),
      )
      .finally(() => (this.checking = null)));
  }

  note(damage: LogDamaged): void {
    if (this.store.damage) return;
    this.store.damage = damage;
    this.database.signals.send(SIGNAL);
    console.error(`${damage.message} Nothing more is recorded. Stop Scorebook, and restore a backup.`);
    this.wayBack = this.location && wayBack(this.location);
    void this.wayBack?.then((way) => console.error(inWords(way)));
  }
}
