import { resultSeenFrom, type ResultBySeat } from '@scorebook/records';
import { looseMatchOf, type EventRow } from './event-finder';

/** The stored result, where the file contradicts it. It stays in force until the user chooses to correct it. */
export function standingResultOf(row: EventRow): ResultBySeat | null {
  const stored = looseMatchOf(row);
  const stands = row.status === 'conflict' || row.status === 'skipped';
  return stored && stands ? resultSeenFrom({ ...row.game, players: row.players }, stored) : null;
}
