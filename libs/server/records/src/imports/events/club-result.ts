import { resultSeenFrom, type SightedResult } from '@scorebook/domain';
import { looseMatchOf, type EventRow } from './event-finder';

/** The result of a stored game that the file contradicts. It stands until the person chooses the correction. */
export function standingResultOf(row: EventRow): SightedResult | null {
  const stored = looseMatchOf(row);
  const stands = row.status === 'conflict' || row.status === 'skipped';
  return stored && stands ? resultSeenFrom({ ...row.game, players: row.players }, stored) : null;
}
