import type { LiveEvent, Match } from '@scorebook/contracts';
import { applyEvents } from '@scorebook/contracts/follow-match';
import { isTransient, type ReceivedMatch } from '@scorebook/ui-api';
import type { QueryClient } from '@tanstack/react-query';
import { boardQuery, readAgain } from './board-query';

/** The events of one commit may arrive apart, and a board should not show a move without its clock press. */
const GATHER_MS = 10;
const RETRY_MS = 2000;
/** How much faster than the server's clock this device's may run. */
const DRIFT = 1.0002;

/**
 * When the new clock reading was taken, by this device's clock. The last reading ties the two clocks together, so an
 * event that was slow to arrive adds no time to the display.
 */
function readingTime(known: ReceivedMatch, { clock }: Match): number {
  const elapsed = clock && known.clock ? Date.parse(clock.now) - Date.parse(known.clock.now) : 0;
  return Math.min(performance.now(), known.receivedAt + elapsed * DRIFT);
}

/** Applies a match's events to its board, and reads the match again when they do not fit. */
export class BoardFollower {
  private waiting: LiveEvent[] = [];
  private outdated = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly client: QueryClient,
    private readonly id: string,
  ) {}

  onEvents(events: readonly LiveEvent[]): void {
    this.waiting.push(...events);
    this.catchUpIn(GATHER_MS);
  }

  onGap(): void {
    this.outdated = true;
    this.catchUpIn(0);
  }

  private catchUpIn(delayMs: number): void {
    this.timer ??= setTimeout(() => void this.catchUp().finally(() => (this.timer = undefined)), delayMs);
  }

  private async catchUp(): Promise<void> {
    const { queryKey } = boardQuery(this.id);
    while (this.outdated || !this.apply(this.waiting.splice(0))) {
      // The answer will include every event that has arrived so far.
      [this.outdated, this.waiting] = [false, []];
      await readAgain(this.client, this.id);
      const query = this.client.getQueryCache().find({ queryKey });
      if (!query?.isActive() || !isTransient(query.state.error)) continue;
      this.outdated = true;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }

  private apply(events: readonly LiveEvent[]): boolean {
    if (events.length === 0) return true;
    const { queryKey } = boardQuery(this.id);
    const known = this.client.getQueryData(queryKey);
    const next = known && applyEvents(known, events);
    if (!next) return false;
    this.client.setQueryData(queryKey, {
      ...next,
      match: { ...next.match, receivedAt: readingTime(known.match, next.match) },
    });
    return true;
  }
}
