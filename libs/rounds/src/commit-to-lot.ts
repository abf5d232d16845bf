import type { TournamentEvent } from '@scorebook/domain';
import { firstCommitment } from '@scorebook/ledger';

/** The event that creates a tournament fixes the seed of its draw, before anyone has seen what that gives. */
export function committingToLot(events: readonly TournamentEvent[], secret: string): TournamentEvent[] {
  return events.map((event) =>
    event.type === 'tournament.created'
      ? { ...event, data: { ...event.data, nextLot: firstCommitment(secret) } }
      : event,
  );
}
