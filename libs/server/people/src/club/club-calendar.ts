import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { club, CLUB_ID } from '@scorebook/domain';
import { Database } from '@scorebook/event-store';
import { setClubTimeZone, Streams } from '@scorebook/server-kernel';

const SIGNAL = 'time-zone';
/** For a node that has missed the signal. */
const RECHECK_MS = 60_000;

/** Keeps every node on the time zone of the club's settings. */
@Injectable()
export class ClubCalendar implements OnModuleDestroy {
  private timer?: NodeJS.Timeout;
  private unlisten?: () => void;

  constructor(
    private readonly database: Database,
    private readonly streams: Streams,
  ) {}

  async start(): Promise<void> {
    // While the database is away, the time zone stays as it was.
    const recheck = (): void => void this.read().catch(() => {});
    setClubTimeZone(null);
    this.unlisten = this.database.signals.on((word) => word === SIGNAL && recheck());
    this.timer = setInterval(recheck, RECHECK_MS).unref();
    await this.read();
  }

  async changed(): Promise<void> {
    this.database.signals.send(SIGNAL);
    await this.read();
  }

  onModuleDestroy(): void {
    clearInterval(this.timer);
    this.unlisten?.();
  }

  private async read(): Promise<void> {
    setClubTimeZone((await this.streams.stateOf(club, CLUB_ID))?.timeZone ?? null);
  }
}
