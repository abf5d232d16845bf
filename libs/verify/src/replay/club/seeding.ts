import {
  chooseGame,
  personsIn,
  ratingsToTake,
  speedOf,
  timeControlFrom,
  type Speed,
  type TournamentState,
} from '@scorebook/domain';
import { seedingRatings } from '@scorebook/ratings';
import type { RatingBook } from './rating-book';

/**
 * Each old result that arrives between two draws has all later ones rated again. Past this much work no more draws are
 * compared, so that the time of a check stays in proportion to the file.
 */
const MOST_WORK = { always: 200_000, forEachResult: 20 };

function speedIn(
  book: RatingBook,
  { id, kind, variant, options, clock, lengths: [length = 1] }: TournamentState,
): Speed | null {
  const chosen = book.apart.has(kind) ? chooseGame({ kind, variant, options, length }) : null;
  if (!chosen?.ok) return null;
  const control = timeControlFrom(clock, chosen.value);
  return control ? speedOf(control, length) : (book.stated.get(id) ?? null);
}

/** How many of the ratings that a tournament took were not the club's at that moment. Null where it was not compared. */
export function countForeignRatings(
  book: RatingBook,
  state: TournamentState,
  taken: Readonly<Record<string, number>>,
): number | null {
  if (book.work > MOST_WORK.always + MOST_WORK.forEachResult * book.size) return null;
  const [{ kind, variant }, speed] = [state, speedIn(book, state)];
  const ofSpeed = speed && book.listOf({ kind, variant, speed });
  const due = new Map(ratingsToTake(state, seedingRatings(book.listOf({ kind, variant }), ofSpeed, personsIn(state))));
  return Object.entries(taken).filter(([player, rating]) => due.get(player) !== rating).length;
}
