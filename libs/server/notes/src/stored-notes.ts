import type { OwnNotes } from '@scorebook/contracts';
import type { MatchRecord } from '@scorebook/server-play';
import { annotationsWith, joinNotes, NO_NOTES, type SignedNotes } from '@scorebook/study';
import type { GameNotesEntity } from './game-notes.entity';

/** One member's rows for a game. There are several after a merge, until the next save makes one of them. */
export function joinedRows(rows: readonly GameNotesEntity[]): OwnNotes {
  const [first = NO_NOTES, ...others] = rows.map(({ notes }) => notes);
  return {
    notes: others.reduce(joinNotes, first),
    shared: rows.length > 0 && rows.every(({ shared }) => shared),
    revision: rows.reduce((sum, { revision }) => sum + revision, 0),
  };
}

/** Null for a game that the match does not have. */
export function overGame(
  { state: { game, settings }, games }: MatchRecord,
  number: number,
  layers: readonly SignedNotes[],
): ReturnType<typeof annotationsWith> | null {
  const chosen = games[number - 1];
  if (!chosen) return null;
  const earlier = games.slice(0, number - 1).flatMap(({ facts }) => facts);
  const before = earlier.reduce((state, fact) => game.evolve(state, fact), game.start(settings));
  return annotationsWith(game, before, chosen, layers);
}
