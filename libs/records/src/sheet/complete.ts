import type { EntryContext, Game } from '@scorebook/games-core';

/** Two squares with nothing between them, as in `322`, which could be 3-22 or 32-2 as well as the start of 32-28. */
const BARE_SQUARES = /^\d{3,}$/;

/**
 * The entry that a text may be taken for without being chosen: the only one that it could become. A text that is an
 * illegal move as it stands has none, since that may be just what the player wrote.
 */
export function soleCompletion(
  { transcriber }: Game,
  state: unknown,
  typed: string,
  context: EntryContext,
): string | null {
  const [only, rival] = typed === '' ? [] : transcriber.complete(state, typed, context);
  if (only === undefined || rival !== undefined) return null;
  const { fault } = transcriber.read(state, typed, context);
  return !fault || (fault.code.startsWith('unreadable') && !BARE_SQUARES.test(typed)) ? only : null;
}
